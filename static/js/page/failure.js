// When Python cannot start, say why. Each way to fail gives a different signal, or none at all.
/* global root, can, parsed, _ */
/* exported fail, failOn, heartbeat */
"use strict";

const STALL_SECONDS = 20;
let quietSeconds = 0;

/** Show the first cause of failure. Should Python start after all, it clears this. */
async function fail(cause, { retry = true } = {}) {
  if (root.dataset.state !== "loading") return;
  root.dataset.state = "failed";
  await parsed;
  document.getElementById("failure-cause").textContent = cause;
  Object.assign(document.getElementById("retry"), { hidden: !retry, onclick: () => location.reload() });
}

/** Fail because of one file, whose name fills the sentence's {name}. */
function failOn(address, sentence) {
  const name = new URL(address, location.href).pathname.split("/").pop();
  const advice = window.origin === "null" && !can.packed
    ? _("In a sandboxed frame, the server must send Access-Control-Allow-Origin: *.")
    : _("Check your connection, and that the whole site was published.");
  fail(`${sentence.replace("{name}", name)} ${advice}`);
}

/** Note that something arrived: a slow connection is no failure. */
function heartbeat() {
  quietSeconds = 0;
}

if (location.protocol === "file:" && !can.packed) {
  const cause = _("This page was opened as a file (file://), and browsers do not let it load Python that way.");
  const advice = _('Run "python3 -m guesser", or make a file that plays with "python3 -m guesser build --format html".');
  fail(`${cause} ${advice}`, { retry: false });
} else if (typeof WebAssembly !== "object") {
  const cause = _("Python needs WebAssembly, which this browser lacks or has switched off.");
  fail(`${cause} ${_("Use a current Firefox, Chrome, Edge or Safari, outside lockdown mode.")}`, { retry: false });
}

// A script that fails to load fires an error that does not bubble.
addEventListener("error", ({ target }) => {
  if (target.src || target.rel === "modulepreload") {
    failOn(target.src || target.href, _("The file {name} could not be loaded."));
  }
}, { capture: true });

addEventListener("unhandledrejection", ({ reason }) => {
  fail(_("Python could not be loaded: {cause}", { cause: String(reason?.message ?? reason).slice(0, 300) }));
});

// Ticks are counted, rather than time, so that a busy or sleeping computer is no stall.
const arrivals = new PerformanceObserver(heartbeat);
arrivals.observe({ entryTypes: ["resource"] });
const stallWatch = setInterval(() => {
  quietSeconds += 1;
  if (quietSeconds > STALL_SECONDS) {
    fail(_("The download has stalled: nothing has arrived for {n} seconds.", { n: STALL_SECONDS }));
  }
  if (root.dataset.state !== "loading") {
    clearInterval(stallWatch);
    arrivals.disconnect();
  }
}, 1000);

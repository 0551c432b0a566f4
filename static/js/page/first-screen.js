// Shows the right first screen before Python arrives, and holds input until it does.
// Nothing here knows a rule: values are only echoed, and Python checks them later.
/* global root, site, can, parsed, _ */
/* exported given, early, dress */
"use strict";

// A course platform chose the activity when it took the package.
const given = can.scorm ? {} : Object.fromEntries(new URLSearchParams(location.search));
const early = { mode: "", typed: [] };
const otherModes = new CSSStyleSheet();
document.adoptedStyleSheets = [otherModes];

/** Show one activity, and set the attributes that the style sheets lay the page out by. */
function dress(mode, embed, min, max) {
  root.dataset.mode = mode;
  otherModes.replaceSync(`[data-for]:not([data-for~="${CSS.escape(mode)}"]) { display: none !important; }`);
  root.toggleAttribute("data-embed", embed);
  root.toggleAttribute("data-long", /\d{6}/.test(`${min} ${max}`.replaceAll(",", "")));
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.dataset.value === mode ? "page" : null;
  }
}

const shown = { mode: root.dataset.usualMode, ...site.defaults };
for (const [name, value] of Object.entries(given)) shown[name.toLowerCase()] = value.trim().toLowerCase();
const dressAsShown = () => dress(shown.mode, shown.embed === "1", shown.min, shown.max);
dressAsShown();

parsed.then(() => {
  const modes = Array.from(document.querySelectorAll("nav a"), (link) => link.dataset.value);
  if (!modes.includes(shown.mode)) shown.mode = site.defaults.mode ?? root.dataset.usualMode;
  dressAsShown();
  const echo = (value, usual) => (/^-?[\d,]{1,27}$/.test(value) ? value : usual);
  for (const task of document.querySelectorAll("#task span")) {
    task.textContent = _(task.textContent, { low: echo(shown.min, task.dataset.min), high: echo(shown.max, 100) });
  }
  root.toggleAttribute("data-echoed");
  // In a frame, the focus belongs to the host.
  if (window === parent && document.activeElement === document.body) {
    document.querySelector("[data-early]").focus({ preventScroll: true });
  }
});

function holdTyped() {
  const field = document.querySelector("[data-early]");
  if (root.dataset.state !== "loading" || !field.value.trim()) return;
  early.typed.push(field.value);
  field.value = "";
  document.querySelector("#detail span").textContent = _("Got it. I'll answer as soon as I have loaded.");
}

/** Choose another activity without following its link, which would start the wait again. */
function holdMode(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (root.dataset.state !== "loading" || modified) return;
  event.preventDefault();
  shown.mode = early.mode = event.target.dataset.value;
  dressAsShown();
}

addEventListener("click", (event) => {
  if (event.target.matches("[data-early] + button")) holdTyped();
  if (event.target.matches("nav a")) holdMode(event);
});
addEventListener("keydown", ({ key, keyCode, target, isComposing }) => {
  if (key === "Enter" && target.matches("[data-early]") && !isComposing && keyCode !== 229) holdTyped();
});

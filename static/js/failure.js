// When Python cannot start, say why. Each way to fail gives a different signal, or none at all.
"use strict";
{
  const root = document.documentElement;
  const STALL_SECONDS = 20;
  let quietSeconds = 0;

  /** Show the first cause of failure. Should Python start after all, it clears this. */
  _guesser.fail = async (cause, { retry = true } = {}) => {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    await _guesser.parsed;
    document.getElementById("failure-cause").textContent = cause;
    const button = document.getElementById("retry");
    button.hidden = !retry;
    button.onclick = () => location.reload();
  };

  /** Fail because of one file. */
  _guesser.failOn = (url, trouble) => {
    const name = new URL(url, location.href).pathname.split("/").pop();
    const hint = window.origin === "null" && _guesser.site.kind !== "file"
      ? "In a sandboxed frame, the server must send Access-Control-Allow-Origin: *."
      : "Check your connection, and that the whole site was published.";
    _guesser.fail(`The file ${name} ${trouble}. ${hint}`);
  };

  /** Note that something arrived: a slow connection is no failure. */
  _guesser.heartbeat = () => {
    quietSeconds = 0;
  };

  if (location.protocol === "file:" && ["checkout", "site"].includes(_guesser.site.kind)) {
    _guesser.fail(
      "This page was opened as a file (file://), and browsers do not let it load Python that way. " +
        'Serve it with "python3 -m guesser", or make a file that plays from a double-click ' +
        'with "python3 -m guesser build --format html".',
      { retry: false },
    );
  } else if (typeof WebAssembly !== "object") {
    _guesser.fail(
      "Python needs WebAssembly, which this browser lacks or has switched off. " +
        "Use a current Firefox, Chrome, Edge or Safari, outside lockdown mode.",
      { retry: false },
    );
  }

  // A script that fails to load fires an error that does not bubble.
  addEventListener("error", ({ target }) => {
    if (target.src || target.rel === "modulepreload") {
      _guesser.failOn(target.src || target.href, "could not be loaded");
    }
  }, { capture: true });

  addEventListener("unhandledrejection", ({ reason }) => {
    _guesser.fail(`Python could not be loaded: ${String(reason?.message ?? reason).slice(0, 300)}`);
  });

  // PyScript reports some errors only as a banner, and then goes on as if all were well.
  const failOnBanner = () => {
    const banner = document.querySelector(".py-error");
    if (banner) _guesser.fail(`PyScript reported: ${banner.textContent.trim().slice(-300)}`);
  };

  // Ticks are counted, rather than time, so that a busy or sleeping computer is no stall.
  const files = new PerformanceObserver(_guesser.heartbeat);
  files.observe({ entryTypes: ["resource"] });
  const watch = setInterval(() => {
    failOnBanner();
    quietSeconds += 1;
    if (quietSeconds > STALL_SECONDS) {
      _guesser.fail(`The download has stalled: nothing has arrived for ${STALL_SECONDS} seconds.`);
    }
    if (root.dataset.state !== "loading") {
      clearInterval(watch);
      files.disconnect();
    }
  }, 1000);
}

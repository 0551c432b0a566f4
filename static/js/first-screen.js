// Shows the right first screen before Python arrives, and holds input until it does.
// Nothing here knows a rule: values are only echoed, and Python checks them later.
// These are classic scripts, because modules do not load from file://, where we must explain that.
"use strict";
{
  const root = document.documentElement;
  const site = JSON.parse(document.getElementById("site").textContent);

  /** Private to the page: what its scripts and its Python share. */
  window._guesser = {
    site,
    singleFile: ["file", "scorm"].includes(site.kind),
    // A course platform chose the activity when it took the package.
    given: site.kind === "scorm" ? {} : Object.fromEntries(new URLSearchParams(location.search)),
    earlyGuesses: [],
    earlyMode: "",
    parsed: new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
    url: (path) => new URL(path, location.href).href,

    /** Set the attributes that the style sheets lay the page out by. */
    dress(mode, embed, min, max) {
      root.dataset.mode = ["computer", "compare", "lab"].includes(mode) ? mode : "player";
      root.toggleAttribute("data-embed", embed);
      root.toggleAttribute("data-long", /\d{6}/.test(`${min} ${max}`.replaceAll(",", "")));
      for (const link of document.querySelectorAll("nav a")) {
        if (link.dataset.value === root.dataset.mode) link.setAttribute("aria-current", "page");
        else link.removeAttribute("aria-current");
      }
    },
  };

  const values = { ...site.defaults };
  for (const [name, value] of Object.entries(_guesser.given)) {
    values[name.toLowerCase()] = value.trim().toLowerCase();
  }
  const dress = () => _guesser.dress(values.mode, values.embed === "1", values.min, values.max);
  dress();

  _guesser.parsed.then(() => {
    dress(); // now that the links are there
    for (const place of document.querySelectorAll("[data-echo]")) {
      const value = values[place.dataset.echo];
      if (/^-?[\d,]{1,27}$/.test(value)) place.textContent = value;
    }
    root.toggleAttribute("data-echoed");
    // In a frame, the focus belongs to the host.
    if (window === parent && document.activeElement === document.body) {
      document.getElementById("guess").focus({ preventScroll: true });
    }
  });

  const holdGuess = () => {
    const field = document.getElementById("guess");
    if (root.dataset.state !== "loading" || !field.value.trim()) return;
    _guesser.earlyGuesses.push(field.value);
    field.value = "";
    document.querySelector("#detail span").textContent = "Got it. I'll answer as soon as I have loaded.";
  };

  /** Choose another activity without following its link, which would start the wait again. */
  const holdMode = (event) => {
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (root.dataset.state !== "loading" || modified) return;
    event.preventDefault();
    values.mode = _guesser.earlyMode = event.target.dataset.value;
    dress();
  };

  addEventListener("click", (event) => {
    const action = event.target.dataset?.action;
    if (action === "guess") holdGuess();
    if (action === "mode") holdMode(event);
  });
  addEventListener("keydown", ({ key, keyCode, target, isComposing }) => {
    if (key === "Enter" && target.id === "guess" && !isComposing && keyCode !== 229) holdGuess();
  });
}

// What this copy of Guesser is, and what it can do.
// The scripts that index.html names are classic ones, because modules do not load from file://,
// where we must explain that. They share one scope: each lists what it gives and what it takes.
/* exported root, site, can, parsed, addressOf, _ */
"use strict";

const root = document.documentElement;
const site = JSON.parse(document.getElementById("site").textContent);
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const addressOf = (path) => new URL(path, location.href).href;

// compiled: Python comes as archives of bytecode. packed: every file is inside the page.
// installs: a service worker keeps it for offline use. scorm: a course platform holds it.
const can = {
  checkout: {},
  site: { compiled: true, installs: true },
  file: { compiled: true, packed: true },
  scorm: { compiled: true, packed: true, scorm: true },
}[site.kind];

/** Translate a sentence, as `guesser.ui.language` does. English needs no catalogue. */
function _(sentence, values = {}) {
  return (site.catalogue?.[sentence] ?? sentence).replace(/{(\w+)}/g, (place, name) => values[name] ?? place);
}

// The markup's own sentences go through the catalogue too.
if (site.catalogue) {
  parsed.then(() => {
    const found = document.evaluate("//text() | //@aria-label | //@placeholder", root, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
    for (let index = 0; index < found.snapshotLength; index += 1) {
      const node = found.snapshotItem(index);
      node.nodeValue = node.nodeValue.replace(/\S(.*\S)?/, (sentence) => _(sentence));
    }
  });
}

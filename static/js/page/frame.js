// Talks to whatever holds the page. Python cannot: merely wrapping a window of another
// origin for Python reads properties that the browser forbids.
/* global parsed */
/* exported tellParent, frameIndex, hostPage, askParent, findScormApi */
"use strict";

/** Send a message to the parent frame. It holds nothing secret. */
function tellParent(message) {
  if (window !== parent) parent.postMessage(message, "*");
}

/** Return this frame's place among its siblings, so that twin embeds keep their rounds apart. */
function frameIndex() {
  for (let index = 0; index < parent.length; index += 1) if (parent[index] === window) return index;
  return -1;
}

/**
 * Return a name for the course page that holds this frame. Most hosts tell a frame only their origin.
 * Then a reload is known by the length of the tab's history, which a step to another page changes.
 */
function hostPage() {
  if (window === parent) return "";
  if (/^\w+:..[^/]*\/./.test(document.referrer)) return document.referrer;
  try {
    const key = `guesser frame ${frameIndex()}`;
    const left = JSON.parse(sessionStorage.getItem(key));
    const reloaded = left?.length === history.length && left.origin === document.referrer;
    // The history's entry outlasts Back and Forward, and the name a slide that loads its frame again.
    const marked = history.state?.page ?? window.name.match(/^guesser (.+)/)?.[1];
    const page = marked ?? (reloaded ? left.page : String(Math.random()));
    history.replaceState({ ...history.state, page }, "");
    window.name ||= `guesser ${page}`;
    addEventListener("pagehide", ({ persisted }) => {
      const length = persisted ? 0 : history.length; // a page that is kept for Back is not being reloaded
      sessionStorage.setItem(key, JSON.stringify({ version: 1, page, length, origin: document.referrer }));
    });
    return page;
  } catch {
    return ""; // with no storage, there is no round to resume
  }
}

/** Ask the parent frame for the student's earlier work. Resolves with JSON, if it ever answers. */
function askParent() {
  const id = `guesser-${Math.random().toString(16).slice(2)}`;
  tellParent({ subject: "SPLICE.getState", message_id: id });
  return new Promise((resolve) => addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.subject !== "SPLICE.getState.response" || (data.message_id ?? id) !== id) return;
    resolve(typeof data.state === "string" ? data.state : JSON.stringify(data.state ?? null)); // Runestone's is text
  }));
}

/** Return the SCORM 1.2 API of the nearest parent or opener that has one. */
function findScormApi() {
  const windows = new Set([window]);
  for (const candidate of windows) {
    try {
      const { API } = candidate;
      if (API?.LMSInitialize) return API;
    } catch {
      // Another origin: its parent may still be ours.
    }
    for (const next of [candidate.parent, candidate.opener]) if (next) windows.add(next);
  }
  return undefined;
}

// The body's height does not depend on the frame's, so this settles, and can shrink again.
parsed.then(() => {
  let reported;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height !== reported) tellParent({ subject: "lti.frameResize", height });
    reported = height;
  }).observe(document.body);
});

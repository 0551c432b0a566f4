// Talks to whatever holds the page. Python cannot: merely wrapping a window of another
// origin for Python reads properties that the browser forbids.
/* global parsed */
/* exported tellParent, frameIndex, openScormApi */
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

/** Return the SCORM 1.2 API of the nearest parent or opener that has one, if it agrees to start. */
function openScormApi() {
  const windows = new Set([window]);
  for (const candidate of windows) {
    try {
      const { API } = candidate;
      if (API?.LMSInitialize) return /true/i.test(API.LMSInitialize("")) ? API : undefined;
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

// Talks to whatever holds the page. Python cannot: merely wrapping a window of another
// origin for Python reads properties that the browser forbids.
"use strict";
{
  const framed = window !== parent;

  /** Send a message, given as JSON, to the parent frame. It holds nothing secret. */
  _guesser.tellHost = (json) => {
    if (framed) parent.postMessage(JSON.parse(json), "*");
  };

  /** Return this frame's place among its siblings, so that twin embeds keep their rounds apart. */
  _guesser.frameIndex = () => {
    for (let index = 0; framed && index < parent.length; index += 1) {
      if (parent[index] === window) return index;
    }
    return -1;
  };

  /** Return the SCORM 1.2 API of the nearest parent or opener that has one, if any. */
  _guesser.findScormApi = () => {
    const windows = new Set([window]);
    for (const candidate of windows) {
      try {
        if (candidate.API?.LMSInitialize) return candidate.API;
      } catch {
        // Another origin: its parent may still be ours.
      }
      for (const next of [candidate.parent, candidate.opener]) if (next) windows.add(next);
    }
    return undefined;
  };

  // The body's height does not depend on the frame's, so this settles, and can shrink again.
  if (framed) {
    _guesser.parsed.then(() => {
      let reported;
      new ResizeObserver(() => {
        const height = Math.ceil(document.body.getBoundingClientRect().height);
        if (height !== reported) parent.postMessage({ subject: "lti.frameResize", height }, "*");
        reported = height;
      }).observe(document.body);
    });
  }
}

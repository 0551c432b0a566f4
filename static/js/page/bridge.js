// All that Python may ask of these scripts. guesser/ui/dom/bridge.py has the types.
/* global site, can, addressOf, given, typedEarly, dress, readFile, draw, makeText, tellParent, frameIndex, openScormApi */
"use strict";

window._guesser = Object.freeze({
  opening: () => JSON.stringify({ site, compiled: Boolean(can.compiled), frame: frameIndex(), typed: typedEarly }),
  entry: () => JSON.stringify({ given: given(), mode: history.state?.mode ?? "", saved: history.state?.saved ?? "" }),
  dress,
  draw,
  write: (holder, text) => holder.replaceChildren(makeText(text)),
  read: readFile,
  load: (path) => import(addressOf(path)),
  post: (json) => tellParent(JSON.parse(json)),
  scorm: () => (can.scorm ? openScormApi() : undefined),
});

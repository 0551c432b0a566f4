// All that Python may ask of these scripts. guesser/ui/dom/bridge.py has the types.
/* global site, can, addressOf, given, typedEarly, dress, readFile, draw, tellParent, frameIndex, openScormApi */
"use strict";

window._guesser = Object.freeze({
  opening: () => JSON.stringify({ site, compiled: Boolean(can.compiled), frame: frameIndex(), typed: typedEarly }),
  entry: () => JSON.stringify({ given: given(), mode: history.state?.mode ?? "", saved: history.state?.saved ?? "" }),
  dress,
  draw,
  read: readFile,
  load: (path) => import(addressOf(path)),
  post: (json) => tellParent(JSON.parse(json)),
  scorm: () => (can.scorm ? openScormApi() : undefined),
});

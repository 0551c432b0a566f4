// All that Python may ask of these scripts. guesser/ui/dom/bridge.py has the types.
/* global site, can, addressOf, given, early, dress, readFile, draw, tellParent, frameIndex, openScormApi */
"use strict";

window._guesser = Object.freeze({
  opening: () => JSON.stringify({ site, compiled: Boolean(can.compiled), given, frame: frameIndex(), ...early }),
  dress,
  draw,
  read: readFile,
  load: (path) => import(addressOf(path)),
  post: (json) => tellParent(JSON.parse(json)),
  scorm: () => (can.scorm ? openScormApi() : undefined),
});

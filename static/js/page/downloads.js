// Fetches the site's files. Those that Python waits for are counted as they arrive, and checked.
/* global site, can, addressOf, _, fail, failOn, heartbeat, about, faultOf */
/* exported downloaded, readFile, loadModule, showProgress, fetchNeeded, download, compileWasm, compileBrowsersCopy */
"use strict";

const totalBytes = Object.values(site.downloads).reduce((sum, size) => sum + size);
let loadedBytes = 0;

// The browser's cache cannot be relied on to keep files this large. So they are kept here for
// the lab, for Share and for the service worker, until that holds them.
const downloaded = new Map();

/** Fetch one of the site's own files, or throw an error that says what is wrong with it. */
async function readFile(path, { wantedType, anew } = {}) {
  const kept = downloaded.get(addressOf(path));
  if (kept) return new Response(kept);
  let fault;
  for (const cache of ["default", "reload"].slice(anew ? 1 : 0)) { // the browser may have kept a bad copy
    try {
      const response = await fetch(addressOf(path), { cache });
      const blob = await response.blob();
      fault = await faultOf(path, response, blob, wantedType);
      if (!fault) return new Response(blob);
    } catch {
      fault = about(path, _("The file {name} could not be downloaded."));
    }
  }
  throw new Error(fault);
}

/** Import one of the site's modules. A failed import is never tried again under the same address. */
async function loadModule(path) {
  try {
    return await import(addressOf(path));
  } catch {
    await readFile(path, { wantedType: "text/javascript" });
    return import(`${addressOf(path)}?again=${Date.now()}`);
  }
}

/** Show how much has arrived, from 0 to 1. */
function showProgress(share) {
  heartbeat();
  const label = document.getElementById("loading");
  if (!label) return; // the page is still being read
  document.getElementById("progress").value = share;
  label.textContent = share < 1 ? _("Loading Python: {n}%", { n: Math.floor(100 * share) }) : _("Starting Python");
}

/** Move the progress bar on by this many bytes. The single file has done so as it was read. */
function advance(bytes) {
  loadedBytes += bytes;
  if (!can.packed) showProgress(Math.min(loadedBytes / totalBytes, 1));
}

/** Read a response to its end, moving the progress bar. Return its bytes. */
async function counted(response) {
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    advance(part.value.length);
  }
  return new Blob(chunks);
}

/** Fetch a file that Python cannot start without. */
async function fetchNeeded(plainFetch, address, options) {
  // On "Try again", do not take the browser's word for a file that may have been the trouble.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  try {
    const response = await plainFetch(address, { cache: reloaded ? "no-cache" : "default", ...options });
    if (!response.ok) failOn(address, _("The file {name} is missing (HTTP {n}).", { n: response.status }));
    return response;
  } catch (error) {
    failOn(address, _("The file {name} could not be downloaded."));
    throw error;
  }
}

/** Start a large download, and check its size against the one that the page was built with. */
async function download(plainFetch, path) {
  const [address, size] = [addressOf(path), site.downloads[path]];
  const response = await fetchNeeded(plainFetch, address);
  // The single file and the service worker have checked what they hold.
  if (can.packed || response.headers.has("X-Guesser-Checked")) {
    advance(size);
    return response;
  }
  const check = async (blob) => {
    const fault = await faultOf(path, response, blob);
    if (fault) fail(fault);
    else downloaded.set(address, blob);
  };
  const checked = counted(response.clone()).then(check, () => failOn(path, _("The file {name} was cut short or damaged.")));
  if (!path.endsWith(".wasm")) await checked; // which alone is used as it arrives
  return Object.assign(response, { checked });
}

/** Compile Python as it arrives. Pyodide would report a failure only to the console. */
async function compileWasm(response) {
  const type = response.headers.get("Content-Type");
  try {
    return await WebAssembly.compileStreaming(response);
  } catch (error) {
    if (type === "application/wasm" || /html/.test(type)) await response.checked; // which knows better
    const name = "pyodide.asm.wasm";
    fail(type === "application/wasm"
      ? _("The file {name} is damaged, or the browser would not run it: {cause}", { name, cause: error.message })
      : _("The server sent {name} with the type {type}. It must be {wanted}.", { name, type, wanted: "application/wasm" }));
    throw error;
  }
}

/**
 * Chromium keeps the machine code that it made on a first visit beside its own copy of the wasm,
 * not the service worker's. So try that copy first. This never asks the network.
 */
async function compileBrowsersCopy(plainFetch, path) {
  if (!can.installs || !navigator.serviceWorker.controller) throw new Error("only one copy");
  const module = await WebAssembly.compileStreaming(plainFetch(path, { cache: "only-if-cached", mode: "same-origin" }));
  advance(site.downloads[path]);
  return module;
}

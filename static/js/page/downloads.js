// Fetches the site's files. Those that Python waits for are counted as they arrive, and checked.
/* global site, can, addressOf, _, fail, failOn, heartbeat */
/* exported downloaded, readFile, fetchNeeded, download, compileWasm, compileBrowsersCopy */
"use strict";

const totalBytes = Object.values(site.downloads).reduce((sum, size) => sum + size);
let loadedBytes = 0;

// The browser's cache cannot be relied on to keep files this large. So they are kept here for
// the lab, for Share and for the service worker, until that holds them.
const downloaded = new Map();

/** Fetch one of the site's own files, if it is not here already. */
async function readFile(path) {
  const kept = downloaded.get(addressOf(path));
  const response = kept ? new Response(kept) : await fetch(addressOf(path));
  if (!response.ok) throw new Error(_("The file {name} could not be loaded.", { name: path }));
  return response;
}

/** Move the progress bar on by this many bytes. */
function advance(bytes) {
  loadedBytes += bytes;
  heartbeat();
  const label = document.getElementById("loading");
  if (!label) return; // the page is still being read
  const share = Math.min(loadedBytes / totalBytes, 1);
  document.getElementById("progress").value = share;
  label.textContent = share < 1 ? _("Loading Python: {n}%", { n: Math.floor(100 * share) }) : _("Starting Python");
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
  const cutShort = () => failOn(address, _("The file {name} was cut short or damaged."));
  counted(response.clone()).then((blob) => (blob.size === size ? downloaded.set(address, blob) : cutShort()), cutShort);
  return response;
}

/** Compile Python as it arrives. Pyodide would report a failure only to the console. */
async function compileWasm(response) {
  const type = response.headers.get("Content-Type");
  if (response.ok && type !== "application/wasm") {
    fail(_("The server sent pyodide.asm.wasm with the type {type}. It must be application/wasm.", { type }));
  }
  try {
    return await WebAssembly.compileStreaming(response);
  } catch (error) {
    const cause = error.message;
    fail(_("The file pyodide.asm.wasm was cut short or damaged, or the browser would not run it: {cause}", { cause }));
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

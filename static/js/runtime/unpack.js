// Only in the single HTML file, which carries each file of the site gzipped and in base64.
// Modules are imported from blobs through an import map, and `fetch` is answered from memory,
// so PyScript and Pyodide run unchanged and never reach for the network.
/* global site, whenever, parsed, here, addressOf, _, fail, showProgress */
/* exported unpack, readPacked */
"use strict";

// The files come in small parts, so that there is progress to show on the slowest line.
const allRead = whenever("DOMContentLoaded");
const parts = () => document.querySelectorAll("script[data-path]");
const partWatch = new MutationObserver(() => showProgress(Number(document.body.lastElementChild.dataset.done ?? 0)));
parsed.then(() => partWatch.observe(document.body, { childList: true }));

async function unpackFile([path, text]) {
  let bytes = Uint8Array.fromBase64?.(text);
  if (!bytes) {
    const binary = atob(text);
    bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
  }
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return [addressOf(path), await new Response(stream).arrayBuffer()];
}

/** Return one file as soon as it has been read, which the next file's first part shows. */
async function readPacked(path) {
  const own = () => Array.from(parts()).filter((part) => part.dataset.path === path);
  await Promise.race([allRead, new Promise((resolve) => {
    const watch = new MutationObserver(() => own().at(-1)?.nextElementSibling && resolve(watch.disconnect()));
    watch.observe(document.body, { childList: true });
  })]);
  return new Response((await unpackFile([path, own().map((part) => part.textContent).join("")]))[1]);
}

/** Take the parts out of the page, and return the whole text of each file by its path. */
function joinParts() {
  const texts = new Map();
  for (const part of parts()) {
    texts.set(part.dataset.path, (texts.get(part.dataset.path) ?? "") + part.textContent);
    part.remove();
  }
  return texts;
}

/** PyScript and Pyodide find their files from `location`, which in some frames leads nowhere. */
function resolveFromHere() {
  const nowhere = [location.href, location.href.replace(/^blob:/, "")];
  window.URL = class extends URL {
    constructor(address, base) {
      super(address, nowhere.includes(String(base)) ? here : base);
    }
  };
}

/** Return a blob URL for a module. Nothing is relative to a blob, so imports are spelled out. */
function moduleUrl(address, bytes) {
  const source = new TextDecoder().decode(bytes).replace(
    /(from\s*|import\s*\(?)"(\.\/[\w.-]+\.js)"/g,
    (_match, keyword, path) => keyword + JSON.stringify(new URL(path, address).href),
  );
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

async function unpack() {
  await allRead;
  partWatch.disconnect();
  showProgress(1);
  const files = new Map(await Promise.all(Array.from(joinParts(), unpackFile)).catch(() => []));
  if (files.size !== Object.keys(site.files).length) {
    const retry = location.protocol.startsWith("http");
    const advice = retry ? _("Its download may have broken off.") : _("Please get a fresh copy.");
    await fail(`${_("This file is incomplete or damaged.")} ${advice}`, { retry });
    return;
  }
  if (here !== location.href) resolveFromHere();

  const imports = {};
  for (const [address, bytes] of files) {
    if (/\.m?js$/.test(address)) imports[address] = moduleUrl(address, bytes);
  }
  const importMap = { type: "importmap", textContent: JSON.stringify({ imports }) };
  document.head.append(Object.assign(document.createElement("script"), importMap));

  window.fetch = async (path) => {
    const bytes = files.get(addressOf(path));
    const headers = String(path).endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(bytes, { status: bytes ? 200 : 404, headers });
  };
}

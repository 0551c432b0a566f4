// Only in the single HTML file, which carries each file of the site gzipped and in base64.
// Modules are imported from blobs through an import map, and `fetch` is answered from memory,
// so PyScript and Pyodide run unchanged and never reach for the network.
/* global site, addressOf, _, fail */
/* exported unpack */
"use strict";

async function unpackFile(element) {
  const text = element.textContent;
  let bytes = Uint8Array.fromBase64?.(text);
  if (!bytes) {
    const binary = atob(text);
    bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
  }
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  element.remove();
  return [addressOf(element.dataset.path), await new Response(stream).arrayBuffer()];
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
  const elements = document.querySelectorAll("script[data-path]");
  const files = new Map(await Promise.all(Array.from(elements, unpackFile)).catch(() => []));
  if (files.size !== site.files.length) {
    const cause = _("This file is incomplete or damaged, or the browser is too old to unpack it.");
    await fail(`${cause} ${_("Get a fresh copy, and open it in a current browser.")}`, { retry: false });
    return;
  }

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

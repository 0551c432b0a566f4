// Only in the single HTML file, which carries each file of the site gzipped and in base64.
// Modules are imported from blobs through an import map, and `fetch` is answered from memory,
// so PyScript and Pyodide run unchanged and never reach for the network.
"use strict";
{
  const { url } = _guesser;

  const unpack = async (element) => {
    const text = element.textContent;
    let bytes = Uint8Array.fromBase64?.(text);
    if (!bytes) {
      const binary = atob(text);
      bytes = new Uint8Array(binary.length);
      for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
    }
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    element.remove();
    return [url(element.dataset.path), await new Response(stream).arrayBuffer()];
  };

  /** Return a blob URL for a module. Nothing is relative to a blob, so imports are spelled out. */
  const moduleUrl = (address, bytes) => {
    const source = new TextDecoder().decode(bytes).replace(
      /(from\s*|import\s*\(?)"(\.\/[\w.-]+\.js)"/g,
      (_match, keyword, path) => keyword + JSON.stringify(new URL(path, address).href),
    );
    return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  };

  const install = async () => {
    const elements = document.querySelectorAll("script[data-path]");
    if (elements.length !== _guesser.site.files.length) throw new Error("a part is missing");
    const files = new Map(await Promise.all(Array.from(elements, unpack)));

    const imports = {};
    for (const [address, bytes] of files) {
      if (/\.m?js$/.test(address)) imports[address] = moduleUrl(address, bytes);
    }
    const importMap = document.createElement("script");
    importMap.type = "importmap";
    importMap.textContent = JSON.stringify({ imports });
    document.head.append(importMap);

    window.fetch = async (path) => {
      const bytes = files.get(url(path));
      const headers = String(path).endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
      return new Response(bytes, { status: bytes ? 200 : 404, headers });
    };
  };

  _guesser.unpack = () => install().catch((error) => {
    _guesser.fail(
      `This file is incomplete or damaged, or the browser is too old to unpack it (${error.message}). ` +
        "Get a fresh copy, and open it in a current browser.",
      { retry: false },
    );
  });
}

// Left to itself PyScript asks for one file after another. So the large ones are requested here
// at once, counted as they arrive, and handed over when it asks for them.
"use strict";
{
  const { site, singleFile, url } = _guesser;
  const totalBytes = Object.values(site.downloads).reduce((sum, size) => sum + size);
  let loadedBytes = 0;

  // The browser's cache cannot be relied on to keep files this large. So they are kept here for
  // the lab, for Share and for the service worker, until that holds them.
  _guesser.downloaded = new Map();

  /** Fetch one of the site's own files, if it is not here already. */
  _guesser.read = async (path) => {
    const kept = _guesser.downloaded.get(url(path));
    const response = kept ? new Response(kept) : await fetch(url(path));
    if (!response.ok) throw new Error(`${path} could not be loaded`);
    return response;
  };

  /** Move the progress bar on by this many bytes. */
  const advance = (bytes) => {
    loadedBytes += bytes;
    _guesser.heartbeat();
    const label = document.getElementById("loading");
    if (!label) return; // the page is still being read
    const share = Math.min(loadedBytes / totalBytes, 1);
    document.getElementById("progress").value = share;
    label.textContent = share < 1 ? `Loading Python: ${Math.floor(100 * share)}%` : "Starting Python";
  };

  /** Read a response to its end, moving the progress bar. Return its bytes. */
  const count = async (response) => {
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      advance(part.value.length);
    }
    return chunks;
  };

  /** Fetch a file that Python cannot start without. */
  const fetchNeeded = async (plainFetch, address, options) => {
    // On "Try again", do not take the browser's word for a file that may have been the trouble.
    const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
    try {
      const response = await plainFetch(address, { cache: reloaded ? "no-cache" : "default", ...options });
      if (!response.ok) _guesser.failOn(address, `is missing (HTTP ${response.status})`);
      return response;
    } catch (error) {
      _guesser.failOn(address, "could not be downloaded");
      throw error;
    }
  };

  /** Start a large download, and check its size against the one that the page was built with. */
  const download = async (plainFetch, address, size) => {
    const response = await fetchNeeded(plainFetch, address);
    // The single file and the service worker have checked what they hold.
    if (singleFile || response.headers.has("X-Guesser-Checked")) {
      advance(size);
      return response;
    }
    const cutShort = () => _guesser.failOn(address, "was cut short or damaged");
    count(response.clone()).then((chunks) => {
      if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) cutShort();
      else _guesser.downloaded.set(address, new Blob(chunks));
    }, cutShort);
    return response;
  };

  /** Compile Python while the rest loads. Pyodide would report a failure only to the console. */
  const compile = async (download) => {
    const response = await download;
    const type = response.headers.get("Content-Type");
    if (response.ok && type !== "application/wasm") {
      _guesser.fail(`The server sent pyodide.asm.wasm with the type ${type}. It must be application/wasm.`);
    }
    try {
      return await WebAssembly.compileStreaming(response);
    } catch (error) {
      _guesser.fail(
        `The file pyodide.asm.wasm was cut short or damaged, or the browser would not run it: ${error.message}`,
      );
      throw error;
    }
  };

  /**
   * Chromium keeps the machine code that it made on a first visit beside its own copy of the wasm,
   * not the service worker's. So try that copy first. This never asks the network.
   */
  const compileBrowsersCopy = async (plainFetch, address) => {
    if (site.kind !== "site" || !navigator.serviceWorker.controller) throw new Error("only one copy");
    const response = plainFetch(address, { cache: "only-if-cached", mode: "same-origin" });
    return WebAssembly.compileStreaming(response);
  };

  /** Answer PyScript's requests with the early downloads, until Python is ready. */
  _guesser.downloadEarly = () => {
    const plainFetch = window.fetch;
    const { instantiateStreaming } = WebAssembly;
    const wasm = `${site.pyodide}pyodide.asm.wasm`;
    const { [wasm]: wasmSize, ...others } = site.downloads;
    const compiled = compileBrowsersCopy(plainFetch, url(wasm)).then(
      (module) => {
        advance(wasmSize);
        return module;
      },
      () => compile(download(plainFetch, url(wasm), wasmSize)),
    );
    const early = new Map([[url(wasm), Promise.resolve(new Response())]]); // `compiled` stands in
    for (const [path, size] of Object.entries(others)) {
      early.set(url(path), download(plainFetch, url(path), size));
    }

    window.fetch = (address, options) =>
      early.get(url(address)) ?? fetchNeeded(plainFetch, address, options);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    addEventListener("guesser:ready", () => {
      window.fetch = plainFetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
    }, { once: true });
  };
}

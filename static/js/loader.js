// Starts PyScript. Left to itself it asks for one file after another, so the large ones are
// requested here at once, counted as they arrive, and handed over when it asks for them.
"use strict";
{
  const { site, url } = _guesser;
  const root = document.documentElement;
  const totalBytes = Object.values(site.downloads).reduce((sum, size) => sum + size);
  const singleFile = ["file", "scorm"].includes(site.kind);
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

  const showProgress = () => {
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
      loadedBytes += part.value.length;
      _guesser.heartbeat();
      showProgress();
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
    if (response.headers.has("X-Guesser-Checked")) { // by the service worker, which had it already
      loadedBytes += size;
      showProgress();
      return response;
    }
    const cutShort = () => _guesser.failOn(address, "was cut short or damaged");
    count(response.clone()).then((chunks) => {
      if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) cutShort();
      else if (!singleFile) _guesser.downloaded.set(address, new Blob(chunks));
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

  /** Answer PyScript's requests with the early downloads, until Python is ready. */
  const downloadEarly = () => {
    const plainFetch = window.fetch;
    const { instantiateStreaming } = WebAssembly;
    const early = new Map();
    for (const [path, size] of Object.entries(site.downloads)) {
      early.set(url(path), download(plainFetch, url(path), size));
    }
    const compiled = compile(early.get(url(`${site.pyodide}pyodide.asm.wasm`)));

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

  /**
   * PyScript opens IndexedDB as a cache for packages, and waits for ever where storage is denied.
   * Guesser has no packages, so everywhere it gets a database that is always empty.
   */
  const standInForIndexedDB = () => {
    const request = (result) => {
      const pending = {};
      queueMicrotask(() => pending.onsuccess({ target: { result } }));
      return pending;
    };
    const store = { getAllKeys: () => request([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(window, "indexedDB", { value: { open: () => request(database) } });
  };

  const start = async () => {
    if (singleFile) await _guesser.parsed.then(() => _guesser.unpack());
    if (root.dataset.state !== "loading") return;
    downloadEarly();
    standInForIndexedDB();
    await _guesser.parsed; // PyScript looks for its script element as soon as it is imported
    const { hooks } = await import(url(site.pyscript));
    // This hook is for workers, which Guesser does not use, and would need 'unsafe-eval'.
    hooks.worker.onBeforeRunAsync.clear();
    // A build has Guesser and PyScript's own Python here, compiled. A checkout has no such file.
    hooks.main.onReady.add(({ interpreter }) => {
      interpreter.pyimport("sys").path.insert(0, `${interpreter.FS.cwd()}/guesser.zip`);
    });
  };
  start();
}

// Starts PyScript, and spares it the work that Guesser has no use for.
"use strict";
{
  const { site, singleFile, url } = _guesser;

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

  /** A build has Guesser and PyScript's own Python compiled, so no sources need to be written. */
  const useBytecode = (pyodide, writeSources) => {
    pyodide.pyimport("sitecustomize").add_table("guesser.zip");
    const { runPythonAsync } = pyodide;
    pyodide.runPythonAsync = (code, options) =>
      runPythonAsync(code.replace(writeSources.trim(), ""), options);
  };

  const start = async () => {
    if (singleFile) await _guesser.parsed.then(() => _guesser.unpack());
    if (document.documentElement.dataset.state !== "loading") return;
    _guesser.downloadEarly();
    standInForIndexedDB();
    // Given this, Pyodide runs Python on stacks of its own. Chromium's heap sampler, when it is
    // on, can read past the end of one and crash the tab.
    delete WebAssembly.Suspending;
    await _guesser.parsed; // PyScript looks for its script element as soon as it is imported
    const { hooks, stdlib } = await import(url(site.pyscript));
    // This hook is for workers, which Guesser does not use, and would need 'unsafe-eval'.
    hooks.worker.onBeforeRunAsync.clear();
    if (site.kind !== "checkout") {
      hooks.main.onReady.add(({ interpreter }) => useBytecode(interpreter, stdlib));
    }
  };
  start();
}

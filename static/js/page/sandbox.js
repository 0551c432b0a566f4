// Runs a student's code away from the page: in a worker, inside a sandboxed frame.
// The frame has no origin, so no storage; its policy allows no connection; and removing it ends
// the worker. A PyScript worker would share the page's storage and network.
/* global site, _, readFile */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

// All that the frame does: start the worker, and pass on the files and the port.
const RELAY = `onmessage = ({ data, ports }) => {
  onmessage = null;
  const source = "data:text/javascript," + encodeURIComponent(data.worker);
  window.worker = new Worker(source, { type: "module" });
  worker.onerror = () => parent.postMessage("no worker", "*");
  worker.postMessage(data, ports);
}`;

const START_SECONDS = 30;
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** Fetch what the worker needs, since it can fetch nothing itself. */
async function readRuntime() {
  const files = {};
  for (const name of RUNTIME) files[name] = await (await readFile(site.pyodide + name)).arrayBuffer();
  return { files, worker: await (await readFile(`${site.app}static/js/runtime/sandbox-worker.js`)).text() };
}

let runtime;

/** One Python, good for one run. It starts at once, so as to be ready when Run is pressed. */
export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  #closed = new AbortController();
  #started;

  /** `archives` holds the guesser package as zip files: `sources`, or a build's `tables`. */
  constructor(archives) {
    this.#started = this.#start(archives);
    this.#started.catch(() => {}); // reported by run()
  }

  async #start(archives) {
    runtime ??= await readRuntime();
    this.#closed.signal.throwIfAborted();
    const frame = this.#frame;
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
    frame.onload = () => frame.contentWindow.postMessage({ ...runtime, archives }, "*", [this.#channel.port2]);
    document.body.append(frame);

    const refused = new Promise((resolve) => {
      addEventListener("message", ({ source }) => {
        if (source === frame.contentWindow) resolve();
      }, { signal: this.#closed.signal });
    });
    const reply = await Promise.race([this.#next(START_SECONDS), refused]);
    if (reply !== "ready") {
      throw new Error(reply ?? _("Its worker did not start, perhaps because of a content security policy."));
    }
  }

  /** Return the worker's next message, or undefined if none comes in time. */
  #next(seconds) {
    return new Promise((resolve) => {
      this.#channel.port1.onmessage = ({ data }) => resolve(String(data));
      setTimeout(resolve, seconds * 1000);
    });
  }

  /** Return the report on a job, as JSON, or undefined if the worker had to be stopped. */
  async run(job, seconds) {
    try {
      await this.#started;
      this.#channel.port1.postMessage(job);
      return await this.#next(seconds);
    } finally {
      this.close();
    }
  }

  close() {
    this.#closed.abort();
    this.#frame.remove();
  }
}

// The service worker of a built site. `guesser build` puts `const SITE = {app, files}` above this:
// the name of this version's folder, and each file's SHA-256, size and type.
//
// Every file but index.html and its like lives in a folder named after its contents. So one page
// can never mix versions, and a page that is open goes on with its own while a new one arrives.
/* global SITE */

const { scope } = self.registration;
const PREFIX = `guesser ${scope} `; // other sites may share this origin
const CACHE = PREFIX + SITE.app;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const nameOf = (address) => new URL(address).pathname.split("/").pop();

async function isExact(bytes, { sha256 }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

/** Tell whether a download will do, allowing for what teachers, git and hosts do to files. */
async function isSound(bytes, file) {
  const { type, size } = file;
  if (await isExact(bytes, file)) return true;
  if (/wasm|zip/.test(type)) return false;
  const text = new TextDecoder().decode(bytes);
  // The page may be edited at will, so long as it is this version's, down to its last script.
  if (type.startsWith("text/html")) return text.includes(`${SITE.app}main.py`);
  if (/^\s*<[!a-z?]/i.test(text) && !/template\.txt$|\.svg$/.test(file.path)) return false; // an error page
  // Line ends and added banners make a file longer. Only a picture may have been made smaller.
  return bytes.byteLength >= size || type === "image/png";
}

/** Return a response, ready to be stored, if it is sound. */
async function verified(response, file, check = isSound) {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  if (!await check(bytes, file)) return undefined;
  const headers = new Headers(response.headers); // keeps any content security policy
  headers.set("Content-Type", file.type);
  headers.set("X-Guesser-Checked", file.sha256);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(bytes, { headers });
}

/** Get a file from the nearest place that has it: our caches, the browser's, the network. */
async function obtain(address, file) {
  for (const cacheName of await ownCaches()) {
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys()) {
      // An older version may hold the same file in a folder of another name.
      if (nameOf(request.url) !== nameOf(address)) continue;
      const samePlace = request.url === String(address) && file.path.includes("/");
      const response = await verified(await cache.match(request), file, samePlace ? isSound : isExact);
      if (response) return response;
    }
  }
  for (const cache of ["force-cache", "reload"]) {
    const mayBeOld = cache === "force-cache" && file.path.endsWith("manifest"); // its address never changes
    const response = await verified(await fetch(address, { cache }), file, mayBeOld ? isExact : isSound);
    if (response) return response;
  }
  throw new Error(`${address} is missing or damaged`);
}

/** Get every file before storing any. If one fails, the old version stays as it is. */
async function install(pageAddress) {
  const files = await Promise.all(Object.entries(SITE.files).map(async ([path, file]) => {
    const address = new URL(path, scope);
    return [address, await obtain(path === "index.html" ? pageAddress : address, { ...file, path })];
  }));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  await self.skipWaiting();
}

/** Return an address under which the browser has just loaded index.html, query and all. */
async function openPage() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.find(({ url }) => fileAt(url) === `${scope}index.html`)?.url ?? scope;
}

/** Return the file that an address stands for, whatever its query. */
function fileAt(url) {
  const [address] = url.split(/[?#]/);
  return address === scope ? `${scope}index.html` : address;
}

/** Answer from this version if it has the file, else from an older one, else from the network. */
async function respond(request) {
  const file = fileAt(request.url);
  const current = await caches.match(file, { cacheName: CACHE });
  if (current) return current;
  for (const cacheName of await ownCaches()) {
    const older = await caches.match(file, { cacheName });
    if (older) return older;
  }
  return fetch(request);
}

/** Keep the page as it is on the server, since editing it by hand makes no new version. */
async function refreshPage() {
  const response = await verified(await fetch(scope, { cache: "no-cache" }), SITE.files["index.html"]);
  if (response && await caches.has(CACHE)) await (await caches.open(CACHE)).put(`${scope}index.html`, response);
}

/** Tell a page which version is held, and drop the others once no page can need them. */
async function answer({ source, data: app }) {
  const pages = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (app === SITE.app && pages.length <= 1 && !installing && !waiting) {
    for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
  }
  source.postMessage(SITE.app);
}

addEventListener("install", (event) => event.waitUntil(openPage().then(install)));
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting(); // see offline.js
  else event.waitUntil(answer(event));
});
addEventListener("fetch", (event) => {
  const { method, url, cache } = event.request;
  // downloads.js asks for "only-if-cached" when it wants the browser's own copy.
  if (method === "GET" && url.startsWith(scope) && cache !== "only-if-cached") {
    event.respondWith(respond(event.request));
    // This is not waited for: a request that hangs would keep the next version from taking over.
    if (event.request.mode === "navigate" && fileAt(url) === `${scope}index.html`) refreshPage().catch(() => {});
  }
});

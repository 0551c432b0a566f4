// Registers the service worker of a built site, and says when the game can be played offline.
/* global site, can, addressOf, downloaded */
"use strict";

/**
 * Look for a new version, and see that it takes over. Chromium leaves it waiting if a request wakes
 * the old one at the wrong moment, and heeds only one reminder. So send that after a quiet second.
 */
async function lookForUpdate(registration) {
  let timer;
  const remindLater = () => {
    clearTimeout(timer);
    timer = setTimeout(() => registration.waiting?.postMessage("take over"), 1000);
  };
  new PerformanceObserver(remindLater).observe({ type: "resource" });
  remindLater();
  await registration.update();
  registration.installing?.addEventListener("statechange", remindLater);
  remindLater();
}

async function registerServiceWorker() {
  const { serviceWorker } = navigator; // where storage is denied, even this throws
  serviceWorker.onmessage = ({ data: app }) => {
    downloaded.clear();
    document.getElementById("offline").hidden = false;
    document.getElementById("newer").hidden = app === site.app;
  };
  // Leave the page's downloads where the service worker looks first.
  for (const [address, blob] of downloaded) {
    const cache = await caches.open(`guesser ${addressOf("./")} inbox`);
    await cache.put(address, new Response(blob));
  }
  const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
  // A worker only becomes active once it holds every file. It answers with its version.
  const askVersion = () => registration.active?.postMessage(site.app);
  serviceWorker.oncontrollerchange = askVersion;
  askVersion();
  if (registration.active) await lookForUpdate(registration);
}

// Without storage or a connection there is nothing to do, and nothing to promise.
if (can.installs) addEventListener("guesser:ready", () => registerServiceWorker().catch(() => {}), { once: true });

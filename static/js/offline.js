// Registers the service worker of a built site, and says when the game can be played offline.
"use strict";
{
  const say = (text) => {
    document.getElementById("offline").textContent = text;
  };
  const handedOver = [];

  const serviceWorkers = (() => {
    try {
      return navigator.serviceWorker;
    } catch {
      return undefined; // storage is denied here
    }
  })();

  /**
   * Leave a finished download where the service worker will look first. The browser's own
   * cache cannot be relied on to keep a file this large, and it would be downloaded twice.
   */
  _guesser.keepOffline = (address, chunks) => {
    if (!serviceWorkers || serviceWorkers.controller) return;
    handedOver.push(async () => {
      const cache = await caches.open(`guesser ${_guesser.url("./")} inbox`);
      await cache.put(address, new Response(new Blob(chunks)));
    });
  };

  /** Ask the active worker which version it holds. The answer comes as a message. */
  const checkVersion = async () => (await serviceWorkers.ready).active.postMessage(_guesser.site.app);

  const register = async () => {
    for (const put of handedOver.splice(0)) await put();
    serviceWorkers.onmessage = ({ data: app }) => {
      const newer = app === _guesser.site.app ? "" : " A new version will start when you reload.";
      say(`Ready to play offline.${newer}`);
    };
    serviceWorkers.oncontrollerchange = checkVersion;
    const registration = await serviceWorkers.register("sw.js", { updateViaCache: "none" });
    // A site further up the same origin may be in control: only our own worker counts.
    if (registration.active) {
      checkVersion();
      await registration.update();
    }
  };

  addEventListener("guesser:ready", () => {
    // Without storage or a connection there is nothing to do, and nothing to promise.
    if (serviceWorkers) register().catch(() => {});
  }, { once: true });
}

// Registers the service worker of a built site, and says when the game can be played offline.
"use strict";
if (_guesser.site.kind === "site") {
  const say = (text) => {
    document.getElementById("offline").textContent = text;
  };

  /** Leave the page's downloads where the service worker looks first. */
  const handOver = async () => {
    for (const [address, blob] of _guesser.downloaded) {
      const cache = await caches.open(`guesser ${_guesser.url("./")} inbox`);
      await cache.put(address, new Response(blob));
    }
  };

  const register = async () => {
    const { serviceWorker } = navigator; // where storage is denied, even this throws
    serviceWorker.onmessage = ({ data: app }) => {
      const newer = app === _guesser.site.app ? "" : " A new version will start when you reload.";
      _guesser.downloaded.clear();
      say(`Ready to play offline.${newer}`);
    };
    await handOver();
    const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
    // A worker only becomes active once it holds every file. It answers with its version.
    const askVersion = () => registration.active?.postMessage(_guesser.site.app);
    serviceWorker.oncontrollerchange = askVersion;
    askVersion();
    if (registration.active) await registration.update();
  };

  addEventListener("guesser:ready", () => {
    // Without storage or a connection there is nothing to do, and nothing to promise.
    register().catch(() => {});
  }, { once: true });
}

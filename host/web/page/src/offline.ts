// The page's side of the service worker. Without one, as on plain HTTP, the site just needs the network.

function workers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

export function installForOffline(): void {
  workers()?.register("sw.js").catch(console.warn);
}

/** Adds a file that was fetched on demand to those that work offline. */
export function keepOffline(url: string): void {
  void workers()?.ready.then((registration) => registration.active?.postMessage(url));
}

// Lets Android's back gesture close a sheet or a screen. On the home screen it leaves the app, as usual.

export function listenToBack() {
  if (!globalThis.CloseWatcher) return;
  let watcher = null;
  // Screens also change by themselves, and Fyne has no event for it.
  setInterval(() => {
    if (colony.canGoBack() === (watcher !== null)) return;
    watcher?.destroy();
    watcher = watcher ? null : new CloseWatcher();
    watcher?.addEventListener("close", () => {
      watcher = null;
      colony.back();
    });
  }, 200);
}

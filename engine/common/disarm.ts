/**
 * Runs in the page's own world before a guarded script. It takes away the ways to send from outside the guarded tab:
 * a shared worker from a `data:` address belongs to no tab and no site, and the opener is another tab.
 * It is sent as source, so it must use nothing from outside itself.
 */
export function disarm(): void {
  const { SharedWorker } = globalThis as Partial<typeof globalThis>;
  if (SharedWorker) Reflect.deleteProperty(SharedWorker.prototype, "constructor");
  Reflect.deleteProperty(globalThis, "SharedWorker");
  window.opener = null;
}

declare const window: { SharedWorker?: { prototype: Partial<object> }; opener: unknown };

/**
 * Runs in the page's own world before a guarded script, and gives whether it worked. It takes away the ways to send
 * from outside the guarded tab: a shared worker from a `data:` address belongs to no tab and no site, and the opener
 * is another tab. It is sent as source, and names only `window`, the one global that a page cannot replace.
 */
export function disarm(): boolean {
  const prototype: { constructor?: unknown } | undefined = window.SharedWorker?.prototype;
  delete prototype?.constructor;
  delete window.SharedWorker;
  window.opener = null;
  return !("SharedWorker" in window) && window.opener === null;
}

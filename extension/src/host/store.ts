import type { StoreArea, StorePort } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";

/** Keeps the engine's keys apart from the worker's own, such as the pairing secret. */
const PREFIX = "engine.";

function areaOn(storage: chrome.storage.StorageArea): StoreArea {
  return {
    async readAll(): Promise<Record<string, unknown>> {
      const entries = Object.entries(await storage.get(null)).filter(([key]) => key.startsWith(PREFIX));
      return Object.fromEntries(entries.map(([key, value]) => [key.slice(PREFIX.length), value]));
    },
    set: (key, value) => storage.set({ [PREFIX + key]: value }),
    remove: (key) => storage.remove(PREFIX + key),
  };
}

export function createStore(): StorePort {
  // Content scripts share a process with the page. `storage.session` is closed to them from the start.
  chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" }).catch(noteFault);
  return { lasting: areaOn(chrome.storage.local), session: areaOn(chrome.storage.session) };
}

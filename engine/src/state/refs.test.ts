import fc from "fast-check";
import { expect, test } from "vitest";
import { KeptState } from "./kept-state.ts";
import { Refs } from "./refs.ts";

const growth = fc.record({
  tabId: fc.nat(2),
  documentId: fc.constantFrom("a", "b", "c"),
  more: fc.nat(30),
  restart: fc.boolean(),
});

test("a ref keeps its node and is never given twice, however documents grow and the worker restarts", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(growth, { maxLength: 40 }), async (steps) => {
      const stored = {};
      const store = {
        readAll: async () => structuredClone(stored),
        set: async (key, value) => void Object.assign(stored, { [key]: structuredClone(value) }),
        remove: async () => {},
      };
      let refs = new Refs(await KeptState.load(store));
      const counts = new Map();
      const given = new Map();
      for (const { tabId, documentId, more, restart } of steps) {
        if (restart) refs = new Refs(await KeptState.load(store));
        const first = counts.get(tabId + documentId) ?? 0;
        counts.set(tabId + documentId, first + more);
        refs.cover(tabId, documentId, first + more);
        for (let id = first; id < first + more; id++) {
          const ref = refs.refOf({ tabId, documentId, id });
          expect(given.has(ref)).toBe(false);
          given.set(ref, { tabId, documentId, id });
        }
      }
      for (const [ref, home] of given) expect(refs.homeOf(ref)).toEqual(home);
    }),
    { seed: 4, numRuns: 50 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Openers } from "./openers.ts";

const state = { restore() {}, save() {} };
const always = async () => true;

test("tabs of one family stay related, and to nobody else, whichever of them close", async () => {
  const openings = fc.array(fc.option(fc.nat()), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(openings, fc.uniqueArray(fc.nat(11)), async (picks, closed) => {
      const openers = new Openers(state);
      const familyOf = [];
      for (const [tabId, pick] of picks.entries()) {
        const openerId = pick === null || tabId === 0 ? undefined : pick % tabId;
        familyOf[tabId] = openerId === undefined ? tabId : familyOf[openerId];
        if (openerId !== undefined) openers.note(tabId, openerId);
      }
      for (const tabId of closed) openers.forget(tabId);

      const open = [...picks.keys()].filter((tabId) => !closed.includes(tabId));
      for (const tabId of open) {
        const expected = open.filter((other) => other !== tabId && familyOf[other] === familyOf[tabId]);
        expect(new Set(await openers.relativesOf(tabId, always))).toEqual(new Set(expected));
      }
    }),
    { seed: 12 },
  );
});

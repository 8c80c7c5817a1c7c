import { applySettingsChange, DEFAULT_SETTINGS } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { looseningPart } from "./loosening.ts";
import { scriptModeFor } from "./scripts.ts";
import { judge } from "./verdict.ts";

const SEEDED = { seed: 1, numRuns: 3_000 };
const SITE = "https://shop.example";
const RELAY = "http://127.0.0.1:8766";
const mostly = (usual, rare) => fc.constantFrom(usual, usual, usual, rare);

const FIELDS = {
  enabled: mostly(true, false),
  siteMode: mostly("ask", "all"),
  allowAll: mostly("off", "session"),
  sites: fc.constantFrom({}, ...["always", "session", "ask", "read"].map((rule) => ({ [SITE]: rule }))),
  blockedSites: mostly([], ["shop.example"]),
  tier: fc.constantFrom("read", "standard", "full"),
  scripts: fc.constantFrom("guarded", "pure", "ask", "off"),
  askToRead: fc.boolean(),
};
const effects = fc.constantFrom("read", "navigate", "script", "act");
const situations = fc.record({
  settings: fc.record(FIELDS).map((fields) => ({ ...DEFAULT_SETTINGS, ...fields })),
  ownOrigins: fc.constant([RELAY]),
  url: fc.constantFrom(SITE, SITE, SITE, SITE, RELAY, "chrome://settings").map((address) => new URL(address)),
  tabIsUsable: mostly(true, false),
  approvedInTab: mostly(false, true),
  approvedOnce: fc.constant(false),
  stopped: mostly(false, true),
  isPrivate: fc.boolean(),
  carriesPrivate: mostly(false, true),
});

function outcomeOf(situation, effect) {
  const verdict = judge(situation, effect);
  return verdict.kind === "refuse" ? verdict.error.code : verdict.kind;
}

test("the first rule that applies wins", () => {
  fc.assert(
    fc.property(situations, effects, (situation, effect) => {
      const { settings, url } = situation;
      const rule = settings.sites[SITE];
      const allowsAll = settings.allowAll !== "off" || settings.siteMode === "all";
      const isFree = !settings.askToRead && (allowsAll || !(situation.isPrivate || situation.carriesPrivate));
      const documentedOrder = [
        [!settings.enabled, "disabled"],
        [url.origin !== SITE, "restricted_url"],
        [settings.blockedSites.length > 0, "blocked_site"],
        [!situation.tabIsUsable, "not_shared"],
        [settings.tier === "read" && effect !== "read", "denied"],
        [rule === "read" && effect === "act", "denied"],
        [situation.stopped, "ask"],
        [rule === "read" || (effect !== "act" && isFree), "allow"],
        [rule === "ask", "ask"],
        [rule || situation.approvedInTab || allowsAll, "allow"],
        [true, "ask"],
      ];
      expect(outcomeOf(situation, effect)).toBe(documentedOrder.find(([applies]) => applies)[1]);
    }),
    SEEDED,
  );
});

test("a yes settles a question and lifts no refusal", () => {
  fc.assert(
    fc.property(situations, effects, (situation, effect) => {
      const before = outcomeOf(situation, effect);
      expect(outcomeOf({ ...situation, approvedOnce: true }, effect)).toBe(before === "ask" ? "allow" : before);
    }),
    SEEDED,
  );
});

test("a script runs freely only where a click would", () => {
  fc.assert(
    fc.property(situations, (situation) => {
      const free = outcomeOf(situation, "script") === "allow" && scriptModeFor(situation) === "free";
      expect(free).toBe(outcomeOf(situation, "act") === "allow");
    }),
    SEEDED,
  );
});

test("a change that gives the agent anything new counts as loosening", () => {
  const changes = fc.oneof(
    fc.constant({ sites: { [SITE]: null } }),
    ...Object.entries(FIELDS).map(([key, values]) => values.map((value) => ({ [key]: value }))),
  );
  const powersIn = (situation) => {
    const allowed = ["read", "navigate", "script", "act"].filter((effect) => outcomeOf(situation, effect) === "allow");
    const mode = allowed.includes("script") && situation.settings.scripts !== "off" ? scriptModeFor(situation) : "ask";
    return [...allowed, ...["pure", "guarded", "free"].slice(0, ["ask", "pure", "guarded", "free"].indexOf(mode))];
  };
  fc.assert(
    fc.property(situations, changes, (situation, change) => {
      const settings = applySettingsChange(situation.settings, change, 0);
      const gained = powersIn({ ...situation, settings }).filter((power) => !powersIn(situation).includes(power));
      if (Object.keys(looseningPart(situation.settings, change, 0)).length === 0) expect(gained).toEqual([]);
    }),
    { ...SEEDED, numRuns: 10_000 },
  );
});

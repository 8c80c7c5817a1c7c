import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applySettingsChange,
  DEFAULT_SETTINGS,
  parseSettingsChange,
  SETTING_CHOICES,
  SettingsError,
  settingsSchema,
} from "./settings.ts";

const site = fc.oneof(fc.webUrl(), fc.domain(), fc.string());
const choice = fc.constantFrom(...Object.values(SETTING_CHOICES).flat(), "always", null);
const value = fc.oneof(choice, fc.boolean(), fc.nat(60), fc.array(site), fc.dictionary(site, choice), fc.jsonValue());
const key = fc.constantFrom(...Object.keys(DEFAULT_SETTINGS), "allowAll");

test("any change is refused with its cause, or gives settings that open again after being stored", () => {
  let taken = 0;
  const change = fc.oneof(fc.dictionary(key, value, { minKeys: 1, maxKeys: 1 }), fc.jsonValue());
  fc.assert(
    fc.property(change, (input) => {
      let parsed: ReturnType<typeof parseSettingsChange>;
      try {
        parsed = parseSettingsChange(input);
      } catch (error) {
        return void expect(error).toBeInstanceOf(SettingsError);
      }
      taken++;
      const settings = applySettingsChange(DEFAULT_SETTINGS, parsed, 0);
      expect(settingsSchema.parse(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
    }),
    { seed: 1, numRuns: 2_000 },
  );
  expect(taken).toBeGreaterThan(50);
});

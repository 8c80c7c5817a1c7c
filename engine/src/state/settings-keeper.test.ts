import { afterEach, expect, test, vi } from "vitest";
import { systemClock } from "../base/clock.ts";
import { SettingsKeeper } from "./settings-keeper.ts";

const HOUR_MS = 3_600_000;

function area(values = {}) {
  return {
    readAll: async () => structuredClone(values),
    set: async (key, value) => void Object.assign(values, { [key]: structuredClone(value) }),
    remove: async (key) => void delete values[key],
  };
}

function hostWith(lasting = {}) {
  const announced = [];
  const person = { offerUndo: (change) => announced.push(change) };
  return { clock: systemClock, store: { lasting: area(lasting), session: area() }, person, notify() {}, announced };
}

afterEach(() => vi.useRealTimers());

test.each([
  ["1h", HOUR_MS],
  ["8h", 8 * HOUR_MS],
])("the window of %s ends on time, with no worker alive meanwhile", async (allowAll, windowMs) => {
  vi.useFakeTimers({ now: 0 });
  const host = hostWith();
  await (await SettingsKeeper.load(host)).change({ allowAll }, "person");

  vi.setSystemTime(windowMs - 1);
  const restarted = await SettingsKeeper.load(host);
  expect(restarted.current().allowAll).toBe(allowAll);
  vi.setSystemTime(windowMs);
  expect(restarted.current()).toMatchObject({ allowAll: "off", allowAllUntil: null });
});

test("settings stored as version 1 open, and those of a later release leave Hermes off", async () => {
  const settings = { tier: "read", sites: { "https://shop.example": "always" }, blockedSites: ["bank.example"] };

  const [known, later] = await Promise.all(
    [1, 2].map((version) => SettingsKeeper.load(hostWith({ settings: { version, settings } }))),
  );

  expect(known.current()).toMatchObject({ ...settings, enabled: true, scripts: "guarded" });
  expect(later.current().enabled).toBe(false);
});

test("the person is told only what loosens, and Undo keeps what they have changed since", async () => {
  const host = hostWith();
  const keeper = await SettingsKeeper.load(host);
  await keeper.change({ blockedSites: ["bank.example"] }, "admin");
  await keeper.change(
    { enabled: true, tier: "full", sites: { "https://a.example": "always", "https://b.example": "read" } },
    "admin",
  );
  await keeper.change({ askToRead: true }, "person");

  await keeper.undoLoosening();

  expect(host.announced).toEqual([{ tier: "full", sites: { "https://a.example": "always" } }]);
  expect(keeper.current()).toMatchObject({ tier: "standard", askToRead: true, blockedSites: ["bank.example"] });
  expect(keeper.current().sites).toEqual({});
});

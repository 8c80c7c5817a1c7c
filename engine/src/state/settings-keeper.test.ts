import { afterEach, expect, test, vi } from "vitest";
import { systemClock } from "../base/clock.ts";
import { Grants } from "./grants.ts";
import { KeptState } from "./kept-state.ts";
import { Prompts } from "./prompts.ts";
import { SettingsKeeper } from "./settings-keeper.ts";
import { Stops } from "./stops.ts";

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

async function newGrants() {
  const state = await KeptState.load(area());
  return new Grants(state, new Stops(state));
}

async function load(host, grants?) {
  return SettingsKeeper.load(host, grants ?? (await newGrants()), new Prompts(host));
}

const afterRestart = (host) => load({ ...host, store: { ...host.store, session: area() } });

afterEach(() => vi.useRealTimers());

test.each([
  ["1h", HOUR_MS],
  ["8h", 8 * HOUR_MS],
])("the window of %s ends on time, with no worker alive meanwhile", async (allowAll, windowMs) => {
  vi.useFakeTimers({ now: 0 });
  const host = hostWith();
  await (await load(host)).change({ allowAll }, "person");

  vi.setSystemTime(windowMs - 1);
  const restarted = await load(host);
  expect(restarted.current().allowAll).toBe(allowAll);
  vi.setSystemTime(windowMs);
  expect(restarted.current()).toMatchObject({ allowAll: "off", allowAllUntil: null });
});

test("settings stored as version 1 open, and those of a later release leave Hermes off", async () => {
  const settings = { tier: "read", sites: { "https://shop.example": "always" }, blockedSites: ["bank.example"] };

  const [known, later] = await Promise.all(
    [1, 2].map((version) => load(hostWith({ settings: { version, settings } }))),
  );

  expect(known.current()).toMatchObject({ ...settings, enabled: true, scripts: "guarded" });
  expect(later.current().enabled).toBe(false);
});

test("the person is told only what loosens, and Undo keeps what they have changed since", async () => {
  const host = hostWith();
  const keeper = await load(host);
  await keeper.change({ blockedSites: ["bank.example"] }, "admin");
  await keeper.change(
    { enabled: true, tier: "full", sites: { "https://a.example": "always", "https://b.example": "ask" } },
    "admin",
  );
  await keeper.change({ askToRead: true }, "person");

  await keeper.undoLoosening();

  expect(host.announced).toEqual([{ tier: "full", sites: { "https://a.example": "always" } }]);
  expect(keeper.current()).toMatchObject({ tier: "standard", askToRead: true, blockedSites: ["bank.example"] });
  expect(keeper.current().sites).toEqual({});
});

const SHOP = "https://shop.example";

test.each(["ask", "read", "always"])("the rule %s is back after an until-restart, unless revoked", async (rule) => {
  const host = hostWith();
  await (await load(host)).change({ sites: { [SHOP]: rule } }, "person");
  await (await load(host)).change({ sites: { [SHOP]: "session" } }, "person");
  // A new worker changes something else.
  const keeper = await load(host);
  await keeper.change({ tier: "read" }, "person");

  expect(keeper.current().sites).toEqual({ [SHOP]: "session" });
  expect((await afterRestart(host)).current().sites).toEqual({ [SHOP]: rule });
  await keeper.change({ sites: { [SHOP]: null } }, "person");
  expect((await afterRestart(host)).current().sites).toEqual({});
});

test("Undo takes back all that it lists, also in a new worker, but nothing that the person has kept", async () => {
  const host = hostWith();
  const keeper = await load(host);
  await keeper.change({ blockedSites: ["a.example", "b.example"], sites: { [SHOP]: "read" } }, "person");
  await keeper.change({ sites: { [SHOP]: "session" } }, "person");
  await keeper.change({ siteMode: "all" }, "admin");
  await keeper.keepLoosening();
  await keeper.change({ tier: "full", blockedSites: ["b.example"] }, "admin");
  await keeper.change({ blockedSites: ["b.example", "c.example"] }, "person");
  await keeper.change({ sites: { [SHOP]: "always" } }, "admin");

  await (await load(host)).undoLoosening();

  expect(host.announced.at(-1)).toEqual({ tier: "full", unblocked: ["a.example"], sites: { [SHOP]: "always" } });
  expect((await afterRestart(host)).current()).toMatchObject({
    siteMode: "all",
    tier: "standard",
    blockedSites: ["b.example", "c.example", "a.example"],
    sites: { [SHOP]: "read" },
  });
});

test("repeating a site's rule lifts its Stop, so that is announced, and Undo brings the Stop back", async () => {
  const host = hostWith();
  const grants = await newGrants();
  const keeper = await load(host, grants);
  await keeper.change({ sites: { [SHOP]: "always" } }, "person");
  grants.stops.add(SHOP);

  await keeper.change({ sites: { [SHOP]: "always" } }, "admin");
  expect([grants.stops.holdOn(SHOP), host.announced]).toEqual([false, [{ sites: { [SHOP]: "always" } }]]);
  await keeper.undoLoosening();
  expect(grants.stops.holdOn(SHOP)).toBe(true);
});

test("a confirmed change is refused if it would by now unblock more than the window said", async () => {
  const host = hostWith();
  const keeper = await load(host);
  await keeper.change({ confirmLoosening: true, blockedSites: ["a.example"] }, "person");
  host.person.confirm = () => keeper.change({ blockedSites: ["a.example", "b.example"] }, "person").then(() => true);

  await expect(keeper.change({ blockedSites: [] }, "admin")).rejects.toThrow("Nothing was changed");
  await keeper.change({ blockedSites: [] }, "admin");
  expect(keeper.current().blockedSites).toEqual([]);
});

test.each([
  ["guarded", "ask"],
  ["pure", "pure"],
  ["ask", "ask"],
  ["off", "off"],
])("Careful turns scripts %s into %s, and back after a restart", async (scripts, whileOn) => {
  const host = hostWith();
  const keeper = await load(host);
  await keeper.change({ scripts, askToRead: true }, "person");

  await keeper.setCareful(true);
  expect(keeper.current()).toMatchObject({ scripts: whileOn, confirmLoosening: true });
  const restarted = await afterRestart(host);
  await restarted.setCareful(false);
  expect(restarted.current()).toMatchObject({ scripts, askToRead: true, confirmLoosening: false });
});

test("a pasted address or a new www name blocks the whole site, and stored names keep their meaning", async () => {
  const keeper = await load(hostWith({ settings: { version: 1, settings: { blockedSites: ["www.old.example"] } } }));
  const added = ["www.bank.example", "https://online.bank.co.uk/login", "https://ada.github.io/", "mail.big.example"];

  await keeper.change({ blockedSites: ["www.old.example", ...added] }, "admin");

  expect(keeper.current().blockedSites).toEqual([
    "www.old.example",
    "bank.example",
    "bank.co.uk",
    "ada.github.io",
    "mail.big.example",
  ]);
});

test("a change that cannot be stored does not hold", async () => {
  const host = hostWith();
  const keeper = await load(host);
  const before = keeper.current();
  host.store.lasting.set = () => Promise.reject(new Error("no space left"));
  await expect(keeper.change({ allowAll: "1h", blockedSites: ["a.example"] }, "admin")).rejects.toThrow("no space");
  expect([keeper.current(), (await load(host)).current(), host.announced]).toEqual([before, before, []]);
});

import type { Page } from "puppeteer-core";
import { test as base, type TestAPI, type TestContext } from "vitest";
import { Agent, type AgentOptions } from "./agent.ts";
import type { Person } from "./person.ts";
import { fixedPort } from "./ports.ts";
import type { Json, Relay } from "./relay.ts";
import { Site } from "./site.ts";
import { closeSharedStages, type Stage, type StageOptions, withStage } from "./stage.ts";
import { until } from "./waiting.ts";

export interface Setup extends StageOptions {
  /** What each test starts with, over the defaults. Without it, all sites are allowed. */
  settings?: Json;
}

export interface Fixtures {
  relay: Relay;
  /** Only on the `extension` backend. */
  person: Person;
  /** With a session of its own, whose tabs are closed after the test. */
  agent: Agent;
  /** Another agent: in a new session, unless one is named. */
  connect(options?: AgentOptions): Promise<Agent>;
  settings(change?: Json): Promise<Json>;
  /** The person opens a page and shares it with the toolbar button. */
  share(url: string): Promise<{ page: Page; tabId: number }>;
  site: Site;
}

const DERIVED_SETTINGS = ["allowedSites", "sessionSites", "allowAllUntil", "allowAllSession"];

async function resetSettings({ relay, defaults }: Stage, wanted: Json): Promise<void> {
  // A Stop holds until its site is allowed, and on a fixed port the next test has the same sites.
  const port = fixedPort("SMOKE_PAGE_PORT");
  const allowed = port ? ["a", "b", "c"].map((host) => [`http://${host}.test:${port}`, "session"]) : [];
  const { sites } = await relay.settings(port ? { sites: Object.fromEntries(allowed) } : undefined);
  const noRules = Object.fromEntries(Object.keys(sites as Json).map((origin) => [origin, null]));
  const plain = Object.entries(defaults).filter(([key]) => !DERIVED_SETTINGS.includes(key));
  await relay.settings({ ...Object.fromEntries(plain), ...wanted, sites: { ...noRules, ...(wanted.sites as Json) } });
}

let sessions = 0;

/** A `test` on a relay and a browser that outlast it. Settings, sessions and the site are new for each test. */
export function testWith(setup: Setup): TestAPI<Fixtures> {
  return base.extend<Fixtures & { sharedStages: undefined; stage: Stage }>({
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    sharedStages: [({}, use) => use(undefined).finally(closeSharedStages), { scope: "worker" }],
    stage: [({ sharedStages: _ }, use) => withStage(setup, use), { scope: "file" }],
    async relay({ stage }, use) {
      await resetSettings(stage, setup.settings ?? { allowAll: "session" });
      await use(stage.relay);
    },
    async person({ stage, relay }, use) {
      if (!stage.person) throw new Error(`No person sits at the browser of ${relay.url}: it is hosted.`);
      await use(stage.person);
      await stage.person.closeTabs();
    },
    async connect({ relay }, use) {
      const agents: Agent[] = [];
      await use(async (options) => {
        const agent = await Agent.connect(relay, { session: `agent-${++sessions}`, ...options });
        agents.push(agent);
        return agent;
      });
      await Promise.all(agents.map((agent) => agent.close()));
    },
    agent: async ({ connect }, use) => use(await connect()),
    settings: ({ relay }, use) => use((change) => relay.settings(change)),
    share: ({ person, agent }, use) =>
      use(async (url) => {
        const before = (await agent.tabs()).map(({ tabId }) => tabId);
        const page = await person.open(url);
        await person.clickToolbarButton(page);
        const { tabId } = await until("the tab to be shared", async () =>
          (await agent.tabs()).find((tab) => tab.owner === "user" && !before.includes(tab.tabId)),
        );
        return { page, tabId };
      }),
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async site({}, use) {
      const site = await Site.start(fixedPort("SMOKE_PAGE_PORT"));
      await use(site);
      await site.close();
    },
  });
}

export interface Tests {
  /** On the extension. That is enough where only the page script, the gate or the relay decides the outcome. */
  test: TestAPI<Fixtures>;
  testLocal: TestAPI<Fixtures>;
  /** For what the hosts do differently: tabs, frames in other processes, dialogs, downloads, pictures and storage. */
  testBoth(name: string, body: (context: TestContext & Fixtures) => Promise<void>): void;
}

/** Like `testWith`, with a browser for each backend. Each starts with its first test. */
export function testsWith(setup: Omit<Setup, "backend">): Tests {
  const test = testWith(setup);
  const testLocal = testWith({ ...setup, backend: "local" });
  function testBoth(name: string, body: Parameters<Tests["testBoth"]>[1]): void {
    test(`extension: ${name}`, body);
    testLocal(`local: ${name}`, body);
  }
  return { test, testLocal, testBoth };
}

export const { test, testLocal, testBoth } = testsWith({});

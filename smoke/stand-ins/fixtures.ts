import type { Browser } from "puppeteer-core";
import { test as base } from "vitest";
import { Agent, type AgentOptions, LAUNCH_FLAGS, Relay, Site, type Variables } from "../harness/index.ts";
import { launchRemoteChromium } from "./remote-chromium.ts";

export interface Hosted {
  relay: Relay;
  agent: Agent;
  connect(options: AgentOptions): Promise<Agent>;
}

interface Fixtures {
  /** A browser that the relay did not launch, shared by the file. */
  remote: Browser;
  site: Site;
  /** Starts a relay for this test alone. */
  start(flags: string[], env?: Variables): Promise<Hosted>;
}

export const test = base.extend<Fixtures>({
  remote: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
    async ({}, use) => {
      const browser = await launchRemoteChromium();
      await use(browser);
      await browser.close();
    },
    { scope: "file" },
  ],
  async site({ onTestFinished }, use) {
    const site = await Site.start();
    onTestFinished(() => site.close());
    await use(site);
  },
  start: ({ onTestFinished }, use) =>
    use(async (flags, env) => {
      const relay = await Relay.start({ args: [...flags, ...LAUNCH_FLAGS], env });
      onTestFinished(() => relay.close());
      const connect = (options: AgentOptions): Promise<Agent> =>
        Agent.connect({ url: relay.url, token: env?.HERMES_TABS_TOKEN ?? relay.token }, options);
      return { relay, connect, agent: await connect({ session: "one" }) };
    }),
});

/** A page that reports the cookie that it finds, and then sets one. */
export function cookiePage(site: Site): string {
  return site.page(`<script>report(document.cookie); document.cookie = "seen=1"</script>`);
}

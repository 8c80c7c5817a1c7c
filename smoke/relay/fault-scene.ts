import type { Page } from "puppeteer-core";
import { expect, type TestContext } from "vitest";
import { Agent, FaultyProxy, Person, Relay, type Reply, Site, until } from "../harness/index.ts";

/** The synchronous request keeps the click under way for as long as the server holds it. */
const PAGE = `
  <button onclick="const request = new XMLHttpRequest(); request.open('POST', '/pay', false); request.send()">Pay</button>
  <button onclick="report('counted')">Count</button>
  <button onclick="report('spinning'); for (;;);">Spin</button>`;

/** A relay, a browser that reaches it through a proxy, and a tab that the person has shared. */
export class FaultScene {
  relay!: Relay;
  proxy!: FaultyProxy;
  person!: Person;
  site!: Site;
  agent!: Agent;
  page!: Page;
  outline!: Reply;

  async start(): Promise<void> {
    this.relay = await Relay.start();
    this.proxy = await FaultyProxy.start(this.relay.port);
    this.site = await Site.start();
    this.#pairThroughProxy();
    this.person = await Person.start(this.relay.extensionDir);
    await this.relay.waitForBrowsers();
    this.agent = await Agent.connect(this.relay);
    await this.shareNewTab();
  }

  async close(): Promise<void> {
    await Promise.all([this.site.close(), this.person.close(), this.relay.close()]);
    this.proxy.close();
  }

  async restartRelay(): Promise<void> {
    await this.relay.run();
    this.#pairThroughProxy();
  }

  /** Acting there rests on the share alone, as no setting allows the site. */
  async shareNewTab(): Promise<void> {
    const url = this.site.page(PAGE);
    this.page = await this.person.open(url);
    await this.person.clickToolbarButton(this.page);
    const { tabId } = await until("the shared tab", async () =>
      (await this.agent.tabs()).find((tab) => tab.url === url),
    );
    this.outline = await this.agent.must("read_page", { tabId });
  }

  click(name: string, signal?: AbortSignal): Promise<Reply> {
    const input = { action: "left_click", ref: this.outline.ref(name), tabId: this.outline.tabId };
    return this.agent.call("computer", input, signal);
  }

  /**
   * Lets `fault` strike while a click is under way. Gives how the call ended, and a check that the click
   * reached the server once, to be made after the recovery.
   */
  async duringClick(fault: (hangUp: AbortController) => unknown): Promise<{ outcome: string; payments(): number }> {
    const earlier = this.#payments();
    const held = new Promise<() => void>((resolve) =>
      this.site.route("/pay", (response) => resolve(() => response.end())),
    );
    const hangUp = new AbortController();
    const ending = this.click("Pay", hangUp.signal).then(
      ({ code }) => code ?? "ok",
      () => "no answer",
    );
    const release = await held;
    await fault(hangUp);
    const outcome = await ending;
    release();
    return { outcome, payments: () => this.#payments() - earlier };
  }

  async waitForLink(limitMs?: number): Promise<void> {
    await until("the link", async () => !(await this.agent.call("tabs_context")).isError, limitMs);
  }

  /** The share, its approval and a ref from before the fault all still hold. */
  async expectWorkGoesOn(): Promise<void> {
    const before = this.site.reports();
    expect(await this.click("Count")).toMatchObject({ isError: false });
    expect(await this.site.waitForReports(before.length + 1)).toEqual([...before, "counted"]);
  }

  #payments(): number {
    return this.site.requests.filter(({ path }) => path === "/pay").length;
  }

  #pairThroughProxy(): void {
    this.relay.pairCopyWith(`ws://127.0.0.1:${this.proxy.port}/ext`);
  }
}

/** A scene for one test alone. */
export async function ownScene({ onTestFinished }: TestContext): Promise<FaultScene> {
  const scene = new FaultScene();
  onTestFinished(() => scene.close());
  await scene.start();
  return scene;
}

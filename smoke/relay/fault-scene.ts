import type { Page } from "puppeteer-core";
import { expect, type TestContext } from "vitest";
import { Agent, FaultyLink, type Reply, until } from "../harness/index.ts";

/** The synchronous request keeps the click under way for as long as the server holds it. */
const PAGE = `
  <button onclick="const request = new XMLHttpRequest(); request.open('POST', '/pay', false); request.send()">Pay</button>
  <button onclick="report('counted')">Count</button>
  <button onclick="report('spinning'); for (;;);">Spin</button>`;

/** An agent in a tab that the person has shared, over a link that can fail. */
export class FaultScene extends FaultyLink {
  agent!: Agent;
  page!: Page;
  outline!: Reply;

  override async start(): Promise<void> {
    await super.start();
    this.agent = await Agent.connect(this.relay);
    await this.shareNewTab();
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

  /** The client goes away, and a new one takes up its session. */
  async replaceClient(): Promise<void> {
    await this.agent.client.close();
    this.agent = await Agent.connect(this.relay);
  }

  click(name: string): Promise<Reply> {
    const input = { action: "left_click", ref: this.outline.ref(name), tabId: this.outline.tabId };
    return this.agent.call("computer", input);
  }

  /**
   * Lets `fault` strike while a click is under way. Gives how the call ended, and a check that the click
   * reached the server once, to be made after the recovery.
   */
  async duringClick(fault: () => unknown): Promise<{ outcome: string; payments(): number }> {
    const earlier = this.#payments();
    const held = new Promise<() => void>((resolve) =>
      this.site.route("/pay", (response) => resolve(() => response.end())),
    );
    const ending = this.click("Pay").then(
      ({ code }) => code ?? "ok",
      () => "no answer",
    );
    const release = await held;
    await fault();
    const outcome = await ending;
    release();
    return { outcome, payments: () => this.#payments() - earlier };
  }

  async waitForLink(): Promise<void> {
    await until("the link", async () => !(await this.agent.call("tabs_context")).isError);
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
}

/** A scene for one test alone. */
export async function ownScene({ onTestFinished }: TestContext): Promise<FaultScene> {
  const scene = new FaultScene();
  onTestFinished(() => scene.close());
  await scene.start();
  return scene;
}

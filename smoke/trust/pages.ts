import type { Page } from "puppeteer-core";
import type { Agent, Reply, Site } from "../harness/index.ts";

/** A button and a field on a page that counts what reaches it. */
export const SHOP = `<title>Shop</title><h1>Blue mug</h1>
  <button id="buy" onclick="window.bought++">Buy</button> <input id="note" aria-label="Note">
  <script>window.bought = 0</script>`;

export function buy(agent: Agent, tabId?: number, action_summary?: string): Promise<Reply> {
  return agent.call("computer", { action: "left_click", selector: "#buy", tabId, action_summary });
}

export function bought(page: Page): Promise<unknown> {
  return page.evaluate("bought");
}

export const BANK = '<title>Balance 4711</title><h1>Balance 4711</h1><script>console.log("Balance 4711")</script>';

export function redirectTo(site: Site, location: string): string {
  return site.route(`/redirect-${crypto.randomUUID()}`, (response) => response.writeHead(302, { location }).end());
}

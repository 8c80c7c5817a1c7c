import { expect } from "vitest";
import { type Agent, Site } from "../harness/index.ts";

/** The agent fills a form and sends it; the site's server must get it. Acting has to be allowed. */
export async function sendForm(agent: Agent): Promise<void> {
  const site = await Site.start();
  try {
    const html =
      '<form method="post" action="/orders"><input name="who" aria-label="Name"><button>Order</button></form>';
    const page = await agent.open(site.page(html));
    await agent.must("form_input", { ref: page.ref("Name"), value: "Ada" });
    await agent.must("computer", { action: "left_click", ref: page.ref("Order") });
    expect(String((await site.waitForRequest("/orders")).body)).toBe("who=Ada");
  } finally {
    await site.close();
  }
}

import type { Page } from "puppeteer-core";
import type { Host, Person, Relay, Site } from "../harness/index.ts";

export interface Line {
  time: string;
  session: string;
  origin: string | null;
  did: string;
  outcome: string;
  change: boolean;
  writes: { method: string; path: string; status: number | null }[];
}

const LOOK = `<style>body{font:18px system-ui;margin:40px}td{padding:8px 24px}h1{color:#0a6}</style>`;

/** A form that posts an order, and is then led to a page of thanks. */
export function serveShop(site: Site, host: Host = "a"): string {
  const thanks = site.page(`${LOOK}<title>Thank you</title><h1>Order 1042 is on its way</h1>`, {
    host,
    path: "/thanks",
  });
  site.route("/orders", (response) => response.writeHead(303, { location: thanks }).end());
  const form = `${LOOK}<title>Checkout</title><h1>Blue mug</h1><form method=post action="/orders?basket=77">
    <label>Name <input name=name id=name></label> <label>Town <input name=town id=town></label>
    <button type=button id=details onclick="more.hidden = !more.hidden">Details</button><p id=more hidden>Holds 300 ml.</p>
    <button id=order>Place order</button></form>`;
  return site.page(form, { host, path: "/checkout" });
}

/** A table whose rows are deleted at once. */
export function serveCustomers(site: Site, host: Host = "b"): string {
  site.route("/api/customers/2", (response) => response.writeHead(204).end());
  const rows = ["Ada Lovelace", "Grace Hopper", "Alan Turing"].map(
    (
      name,
      index,
    ) => `<tr><td>${name}<td>London<td><button id=view${index + 1} onclick="note.textContent = '${name} ' + ++n">View</button>
      <button id=delete${index + 1} onclick="this.closest('tr').remove(); fetch('/api/customers/${index + 1}', { method: 'DELETE' })">Delete</button>`,
  );
  return site.page(
    `${LOOK}<title>Customers</title><h1>Customers</h1><table>${rows.join("")}</table><p id=note></p><script>n = 0</script>`,
    { host, path: "/customers" },
  );
}

export function click(selector: string, summary?: string): Record<string, unknown> {
  return { action: "left_click", selector, action_summary: summary };
}

export async function journalLines(relay: Relay, ...flags: string[]): Promise<Line[]> {
  const { stdout, stderr, exitCode } = await relay.cli(["journal", "--json", ...flags]);
  if (exitCode !== 0) throw new Error(stderr);
  return stdout.split("\n").flatMap((line) => (line ? JSON.parse(line) : []));
}

/** The panel's page in a tab, as narrow as the browser shows it. */
export async function openPanel(person: Person, width = 360): Promise<Page> {
  const panel = await person.open(person.extensionUrl("dist/panel.html"));
  await panel.setViewport({ width, height: 900 });
  await panel.waitForSelector(".journal");
  return panel;
}

export function textsOf(page: Page, selector: string): Promise<string[]> {
  // biome-ignore lint/performance/useDomNodeTextContent: only what the person sees counts.
  return page.$$eval(selector, (all) => all.map((each) => (each as HTMLElement).innerText.replace(/\s+/g, " ")));
}

import { dropFailure, keepNewest } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { CookieFacts, Host } from "../base/ports.ts";
import { siteOf } from "../policy/urls.ts";

const KEY = "agentsTraces";
const VERSION = 1;
const MAX_SITES = 300;

/** `cookies` are digests. `stores` were empty when an agent first came. */
const traceSchema = z.object({ cookies: z.array(z.string()), stores: z.array(z.string()) });
type Trace = z.infer<typeof traceSchema>;
const storedSchema = z.object({ version: z.literal(VERSION), sites: z.array(z.tuple([z.string(), traceSchema])) });

type TracesHost = Pick<Host, "privacy" | "store">;

/**
 * What the agents' own signed-out visits have left in the browser, by site. Like cookies, it outlives the browser.
 * To lose an entry is safe: its site then counts as private.
 */
export class AgentsTraces {
  /** The tabs that are on a site now. Whatever it stores meanwhile is theirs. */
  private readonly visitors = new Map<string, Set<number>>();

  private constructor(
    private readonly host: TracesHost,
    private readonly traces: Map<string, Trace>,
  ) {}

  static async load(host: TracesHost): Promise<AgentsTraces> {
    const stored = host.privacy && storedSchema.safeParse((await host.store.lasting.readAll())[KEY]).data;
    return new AgentsTraces(host, new Map(stored?.sites));
  }

  covers(url: URL): boolean {
    return this.traces.has(siteOf(url));
  }

  isVisited(url: URL): boolean {
    return this.visitors.has(siteOf(url));
  }

  explainCookies(url: URL, cookies: CookieFacts[]): boolean {
    const known = new Set(this.traces.get(siteOf(url))?.cookies);
    return this.isVisited(url) || cookies.every(({ digest }) => known.has(digest));
  }

  explainStorage(url: URL, store: string): boolean {
    return this.traces.get(siteOf(url))?.stores.includes(store) ?? false;
  }

  /** Only for a site that holds nothing of the person's. */
  beginVisit(url: URL, tabId: number): void {
    const site = siteOf(url);
    const trace = this.traces.get(site) ?? { cookies: [], stores: [] };
    this.traces.delete(site);
    this.traces.set(site, trace);
    keepNewest(this.traces, MAX_SITES);
    this.visitors.set(site, (this.visitors.get(site) ?? new Set<number>()).add(tabId));
  }

  noteEmptyStore(url: URL, store: string): void {
    const trace = this.traces.get(siteOf(url));
    if (!trace || !this.isVisited(url) || trace.stores.includes(store)) return;
    trace.stores.push(store);
    this.save();
  }

  /** Notes the cookies of the sites that this tab visits, and ends its visits to those that it no longer shows. */
  async takeStock(tabId: number, shown: () => URL[]): Promise<void> {
    const visited = [...this.visitors].filter(([, tabIds]) => tabIds.has(tabId));
    await Promise.all(visited.map(([site]) => dropFailure(this.noteCookies(site))));
    const staying = new Set(shown().map(siteOf));
    for (const [site, tabIds] of visited) {
      if (!staying.has(site)) tabIds.delete(tabId);
      if (tabIds.size === 0 && this.visitors.get(site) === tabIds) this.visitors.delete(site);
    }
  }

  forget(url: URL): void {
    this.visitors.delete(siteOf(url));
    if (this.traces.delete(siteOf(url))) this.save();
  }

  private async noteCookies(site: string): Promise<void> {
    const trace = this.traces.get(site);
    const digests = (await this.host.privacy?.cookiesOf(site))?.map(({ digest }) => digest) ?? [];
    if (!trace || digests.join() === trace.cookies.join()) return;
    trace.cookies = digests;
    this.save();
  }

  private save(): void {
    void dropFailure(this.host.store.lasting.set(KEY, { version: VERSION, sites: [...this.traces] }));
  }
}

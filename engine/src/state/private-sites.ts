import { dropFailure, keepNewest, parseUrl, webOriginOf } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Host } from "../base/ports.ts";
import { kindOfAddress } from "../policy/address-kinds.ts";
import { siteOf } from "../policy/urls.ts";
import { AgentsTraces } from "./agents-traces.ts";
import type { Grants } from "./grants.ts";
import type { KeptState } from "./kept-state.ts";

const KEY = "privateSites";
const MAX_FINDINGS = 500;

/** Which of an origin's holdings were the person's, at the last look. */
const findingSchema = z.object({ cookies: z.boolean(), databases: z.boolean(), localStorage: z.boolean() });
type Finding = z.infer<typeof findingSchema>;
const storedSchema = z.object({
  findings: z.array(z.tuple([z.string(), findingSchema])),
  marked: z.array(z.string()),
  readers: z.array(z.string()),
});
const UNSEEN: Finding = { cookies: true, databases: false, localStorage: false };

/** What a look found, beyond what `isPrivate` then says. */
export interface Look {
  /** The site has a cookie that is sent even from another site's page. */
  followsIntoFrames: boolean;
  /** Nothing is stored for the site but by agents, and no tab of the person's shows it. */
  isAgentsAlone: boolean;
}

/** Knows for which sites the browser holds something of the person's, and which agents have read any of them. */
export class PrivateSites {
  private readonly findings: Map<string, Finding>;
  /** Origins with an HTTP login, or that a private network answered. */
  private readonly marked: Set<string>;
  private readonly readers: Set<string>;

  private constructor(
    private readonly port: Host["privacy"],
    private readonly state: KeptState,
    private readonly grants: Grants,
    readonly traces: AgentsTraces,
  ) {
    const saved = state.restore(KEY, storedSchema);
    this.findings = new Map(saved?.findings);
    this.marked = new Set(saved?.marked);
    this.readers = new Set(saved?.readers);
  }

  static async load(host: Pick<Host, "privacy" | "store">, state: KeptState, grants: Grants): Promise<PrivateSites> {
    return new PrivateSites(host.privacy, state, grants, await AgentsTraces.load(host));
  }

  /** An origin that nobody has looked at is private. */
  isPrivate(url: URL): boolean {
    const origin = this.port && webOriginOf(url);
    if (!origin) return false;
    const finding = this.findings.get(origin) ?? UNSEEN;
    return Object.values(finding).includes(true) || this.marked.has(origin) || kindOfAddress(url) !== "public";
  }

  /** `hasDatabases` is left out where no tab is at hand to ask the browser through. */
  async look(url: URL, hasDatabases?: Promise<boolean>): Promise<Look> {
    const { port, traces } = this;
    const origin = webOriginOf(url);
    if (!port || !origin) return { followsIntoFrames: false, isAgentsAlone: false };
    const [cookies, databases, personIsThere] = await Promise.all([
      dropFailure(port.cookiesOf(siteOf(url))),
      hasDatabases,
      !traces.covers(url) && this.isInPersonsTab(url),
    ]);
    const arePersons = !cookies || !traces.explainCookies(url, cookies);
    if (arePersons) traces.forget(url);
    const stored = databases === undefined ? {} : { databases: databases && !traces.explainStorage(url, origin) };
    this.update(origin, { cookies: arePersons, ...stored });
    return {
      followsIntoFrames: cookies?.some(({ crossSite }) => crossSite) ?? true,
      isAgentsAlone: !personIsThere && !this.isPrivate(url),
    };
  }

  /** What a document found in its `localStorage`. A frame in another site's page has a store apart. */
  noteStorage(url: URL, top: URL, isEmpty: boolean): void {
    const origin = webOriginOf(url);
    if (!origin) return;
    const store = siteOf(url) === siteOf(top) ? origin : `${origin} in ${siteOf(top)}`;
    if (!isEmpty && !this.traces.explainStorage(url, store)) this.update(origin, { localStorage: true });
    if (!isEmpty || !this.findings.has(origin)) return;
    if (store === origin) this.update(origin, { localStorage: false });
    if (!this.isPrivate(url)) this.traces.noteEmptyStore(url, store);
  }

  markPrivate(url: URL): void {
    const origin = webOriginOf(url);
    if (!origin || this.marked.has(origin)) return;
    this.marked.add(origin);
    this.save();
  }

  /** The person may be signing in there, so what was found before no longer holds. */
  forget(url: URL): void {
    const stale = [...this.findings.keys()].filter((origin) => siteOf(new URL(origin)) === siteOf(url));
    for (const origin of stale) this.update(origin, { cookies: true });
    this.traces.forget(url);
  }

  hasRead(session: string): boolean {
    return this.readers.has(session);
  }

  noteReader(session: string): void {
    if (this.readers.has(session)) return;
    this.readers.add(session);
    this.save();
  }

  forgetReader(session: string): void {
    if (this.readers.delete(session)) this.save();
  }

  private async isInPersonsTab(url: URL): Promise<boolean> {
    return ((await this.port?.allTabs()) ?? []).some(({ tabId, url: address }) => {
      const shown = parseUrl(address);
      return shown !== undefined && siteOf(shown) === siteOf(url) && !this.grants.isAgentsAlone(tabId);
    });
  }

  private update(origin: string, news: Partial<Finding>): void {
    const before = this.findings.get(origin);
    const after = { ...UNSEEN, ...before, ...news };
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    this.findings.set(origin, after);
    keepNewest(this.findings, MAX_FINDINGS);
    this.save();
  }

  private save(): void {
    const stored: z.infer<typeof storedSchema> = {
      findings: [...this.findings],
      marked: [...this.marked],
      readers: [...this.readers],
    };
    this.state.save(KEY, stored);
  }
}

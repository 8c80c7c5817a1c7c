import { advise, dropFailure, messageOf, ToolError } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { say } from "../../terminal.ts";
import { type CamofoxClient, TabGone } from "./client.ts";
import { LoadStreak } from "./load-streak.ts";
import type { Identity } from "./options.ts";
import { CamofoxTab } from "./tab.ts";

/** Camofox's own default for one identity. */
const MAX_TABS = 10;

const listSchema = z.object({
  tabs: z.array(
    z.object({ tabId: z.string(), url: z.string(), title: z.string().default(""), listItemId: z.string().optional() }),
  ),
});

interface Shown {
  tab: CamofoxTab;
  title: string;
  url: string;
}

/** One agent's identity and tabs on the server. */
export class CamofoxSession {
  /** Also a tab that the server has closed since, so that the next call can report that. */
  lastUsed: CamofoxTab | undefined;
  readonly tabs = new Map<string, CamofoxTab>();
  readonly loads = new LoadStreak();
  readonly #client: CamofoxClient;
  readonly #identity: Identity;
  readonly #nextTabId: () => number;
  #lastRef = 0;
  #hasOpened = false;

  constructor(client: CamofoxClient, identity: Identity, nextTabId: () => number) {
    this.#client = client;
    this.#identity = identity;
    this.#nextTabId = nextTabId;
  }

  /** What the session's tabs show now. It takes in the tab to adopt, and tabs that its own pages have opened. */
  async survey(signal: AbortSignal): Promise<Shown[]> {
    const { sessionKey, adoptsTab, owns } = this.#identity;
    if (!this.#hasOpened && !adoptsTab) return [];
    const tabs = await this.#list(signal);
    const newest = tabs.findLast(({ listItemId }) => listItemId === sessionKey) ?? tabs.at(-1);
    if (adoptsTab && newest && this.tabs.size === 0) this.#add(newest.tabId, true);
    if (owns === "identity") for (const { tabId } of tabs) this.#add(tabId, false);
    return tabs.flatMap(({ tabId, title, url }) => {
      const tab = this.tabs.get(tabId);
      return tab ? { tab, title, url } : [];
    });
  }

  async #list(signal?: AbortSignal): Promise<z.infer<typeof listSchema>["tabs"]> {
    const fields = { userId: this.#identity.userId };
    return (await this.#client.json({ method: "GET", path: "/tabs", fields, signal }, listSchema)).tabs;
  }

  /** A tab that the server no longer has is reported once, and then forgotten. */
  async shownIn(tab: CamofoxTab, signal: AbortSignal): Promise<Shown> {
    const shown = (await this.survey(signal)).find((each) => each.tab === tab);
    if (shown) return shown;
    this.#forget(tab);
    throw new TabGone("the server no longer lists it");
  }

  async open(url: URL | undefined): Promise<CamofoxTab> {
    const { length: open } = await this.#list();
    if (open >= MAX_TABS) {
      throw new ToolError("too_large", {
        cause: `Camofox has ${open} tabs open for you, and would close one to open another.`,
        next: advise`Close some with ${"tabs_close"}.`,
      });
    }
    const { userId, sessionKey } = this.#identity;
    this.#hasOpened = true;
    // Without a signal: a tab that is made must be known, or it would never be closed.
    const request = { method: "POST", path: "/tabs", fields: { userId, sessionKey, url: url?.href } } as const;
    const create = (): Promise<{ tabId: string }> => this.#client.json(request, z.object({ tabId: z.string() }));
    const { tabId } = await (url ? this.loads.load(url, create) : create());
    return this.#add(tabId, false);
  }

  #forget(tab: CamofoxTab): void {
    this.tabs.delete(tab.remoteId);
    if (this.lastUsed === tab) this.lastUsed = undefined;
  }

  async close(tab: CamofoxTab): Promise<void> {
    await this.#client.bytes(tab.request("DELETE", "", {})).catch((error: unknown) => {
      if (!(error instanceof TabGone)) throw error;
    });
    this.#forget(tab);
  }

  /** Never rejects. */
  async end(): Promise<void> {
    const { userId, owns } = this.#identity;
    if (owns === "nothing" || !this.#hasOpened) return;
    const endings =
      owns === "identity"
        ? [this.#destroy(`/sessions/${userId}`)]
        : [...this.tabs.values()].filter(({ adopted }) => !adopted).map((tab) => this.close(tab));
    await Promise.all(endings).catch((error: unknown) => say(`A Camofox session was not closed: ${messageOf(error)}`));
  }

  /** Ending a session alone would save its cookies to the server's disk. A server that saves none lacks the first route. */
  async #destroy(path: string): Promise<void> {
    await dropFailure(this.#client.bytes({ method: "DELETE", path: `${path}/storage_state` }));
    await this.#client.bytes({ method: "DELETE", path });
  }

  #add(remoteId: string, adopted: boolean): CamofoxTab {
    const { userId } = this.#identity;
    const tab =
      this.tabs.get(remoteId) ??
      new CamofoxTab({ tabId: this.#nextTabId(), remoteId, userId, adopted }, this.#client, () => ++this.#lastRef);
    this.tabs.set(remoteId, tab);
    return tab;
  }
}

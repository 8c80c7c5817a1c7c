import { keepNewest, type TabOwner } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Emitter } from "../base/waiting.ts";
import type { KeptState } from "./kept-state.ts";
import type { Stops } from "./stops.ts";

const KEY = "grants";
const MAX_REMEMBERED_SESSIONS = 1_000;

const grantSchema = z.object({
  tabId: z.number(),
  /** The agent whose own tab this is. A shared tab has none, and every agent may use it. */
  session: z.string().optional(),
  /** Approved in this tab alone. */
  origins: z.array(z.string()),
  /** Earlier tabs that this one stands in for. */
  formerIds: z.array(z.number()).optional(),
  /** The message with which the tab is handed to the person. */
  handedOver: z.string().optional(),
  /** In that hand-over, the person marks elements. */
  picks: z.boolean().optional(),
  /** The note to what they have marked unasked, until an agent gets it. */
  pointedNote: z.string().optional(),
  /** A hand-over that ended while no call was waiting. `seen` says that the agent has read the tab since. */
  untold: z
    .object({ message: z.string(), done: z.boolean(), note: z.string().optional(), seen: z.boolean() })
    .optional(),
});
export type Grant = z.infer<typeof grantSchema>;

/** Who calls. Several clients, such as the windows of one program, may share a session and its tabs. */
export interface Caller {
  session: string;
  client?: string | undefined;
}

function keyOf({ session, client }: Caller): string {
  return client === undefined ? session : JSON.stringify([session, client]);
}

export function ownerOf(grant: Grant): TabOwner {
  return grant.session === undefined ? "user" : "agent";
}

const storedSchema = z.object({
  grants: z.array(grantSchema),
  lastUsed: z.array(z.tuple([z.string(), z.number().nullable()])),
});

/** Which tabs agents may use. It lasts until the browser closes. */
export class Grants {
  readonly changed = new Emitter();
  /** Oldest first. */
  private readonly grants: Map<number, Grant>;
  private readonly lastUsed: Map<string, number | null>;

  constructor(
    private readonly state: KeptState,
    readonly stops: Stops,
  ) {
    const saved = state.restore(KEY, storedSchema);
    this.grants = new Map(saved?.grants.map((grant) => [grant.tabId, grant]));
    this.lastUsed = new Map(saved?.lastUsed);
  }

  all(): Grant[] {
    return [...this.grants.values()];
  }

  get(tabId: number): Grant | undefined {
    return this.grants.get(tabId);
  }

  usableBy(session: string): Grant[] {
    return this.all().filter((grant) => this.isUsable(grant.tabId, session));
  }

  ownedBy(session: string): Grant[] {
    return this.all().filter((grant) => grant.session === session);
  }

  isUsable(tabId: number, session: string): boolean {
    const grant = this.grants.get(tabId);
    return grant !== undefined && (grant.session ?? session) === session;
  }

  /** The tab is an agent's own, and not with the person. */
  isAgentsAlone(tabId: number): boolean {
    return this.grants.get(tabId)?.session !== undefined && !this.isHandedOver(tabId);
  }

  isHandedOver(tabId: number): boolean {
    return this.grants.get(tabId)?.handedOver !== undefined;
  }

  /** The tab that an id means today. */
  resolve(tabId: number): number {
    return this.grants.has(tabId)
      ? tabId
      : (this.all().find((grant) => grant.formerIds?.includes(tabId))?.tabId ?? tabId);
  }

  put(grant: Grant): void {
    this.grants.set(grant.tabId, grant);
    this.save();
    this.changed.emit();
  }

  remove(tabId: number): void {
    if (!this.grants.delete(tabId)) return;
    this.save();
    this.changed.emit();
  }

  /**
   * Also a tab that has closed since: falling back to another one unasked would put the next action in the wrong page.
   * Null once the caller knows that it is gone. A new client goes on where its session left off.
   */
  lastUsedBy(caller: Caller): number | null | undefined {
    return this.lastUsed.get(this.isKnownClient(caller) ? keyOf(caller) : caller.session);
  }

  isKnownClient(caller: Caller): boolean {
    return caller.client !== undefined && this.lastUsed.has(keyOf(caller));
  }

  setLastUsed(caller: Caller, tabId: number | null): void {
    const keys = [caller.session, keyOf(caller)];
    if (keys.every((key) => this.lastUsed.get(key) === tabId)) return;
    for (const key of keys) {
      this.lastUsed.delete(key);
      this.lastUsed.set(key, tabId);
    }
    keepNewest(this.lastUsed, MAX_REMEMBERED_SESSIONS);
    this.save();
  }

  /** The sessions whose last step was in a tab that they may still use. */
  sessionsAtWork(): string[] {
    return [...this.lastUsed].flatMap(([key, tabId]) => (tabId !== null && this.isUsable(tabId, key) ? key : []));
  }

  /** For a session that has ended, with all its clients. */
  forgetLastUsed(session: string): void {
    const clientsStart = JSON.stringify([session]).replace(/]$/, ",");
    for (const key of this.lastUsed.keys())
      if (key === session || key.startsWith(clientsStart)) this.lastUsed.delete(key);
    this.save();
  }

  /** Takes an origin's approval from every tab that has one of its own. */
  unapprove(origin: string): void {
    for (const grant of this.all().filter(({ origins }) => origins.includes(origin))) {
      this.put({ ...grant, origins: grant.origins.filter((other) => other !== origin) });
    }
  }

  private save(): void {
    const stored: z.infer<typeof storedSchema> = {
      grants: this.all(),
      lastUsed: [...this.lastUsed],
    };
    this.state.save(KEY, stored);
  }
}

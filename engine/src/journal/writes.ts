import { type Effect, type JournalWrite, keepNewest, parseUrl, shorten } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import type { Tab } from "../browser/tab.ts";
import type { Rules } from "../gate/rules.ts";
import { isBlocked, isSameSite } from "../policy/urls.ts";
import type { Draft } from "./journal.ts";
import { placeOf, type Scrub } from "./texts.ts";

const MAX_WRITES = 100;
const MAX_OPEN = 200;
const MAX_METHOD_CHARS = 20;
/** Long enough for a page that saves late, or that offers to undo first. */
const AFTERMATH_MS = 35_000;
/** Until then, a scroll or a hover does not take the writes of the act before it. */
const ACT_PRECEDENCE_MS = 5_000;

/** Gives each request of a tab that is no GET to the step whose input came last. */
export class Writes {
  private author: { draft: Draft; effect: Effect; endedAtMs?: number } | undefined;
  private readonly open = new Map<string, { draft: Draft; write: JournalWrite }>();

  constructor(
    private readonly tab: Tab,
    private readonly rules: Rules,
    private readonly scrub: Scrub,
  ) {
    const { cdp } = tab;
    cdp.on("Network.requestWillBeSent", (event) => this.onRequest(event));
    cdp.on("Network.responseReceived", ({ requestId, response }) => this.answer(requestId, response.status));
    // All that is heard of an answer that the page may not see.
    cdp.on("Network.responseReceivedExtraInfo", ({ requestId, statusCode }) => {
      if (this.open.get(requestId)?.write.status === null) this.answer(requestId, statusCode);
    });
    cdp.on("Network.loadingFailed", ({ requestId, errorText, blockedReason, corsErrorStatus }) => {
      const neverLeft =
        blockedReason || errorText.includes("BLOCKED_BY_CLIENT") || /Preflight/.test(corsErrorStatus?.corsError ?? "");
      if (neverLeft && this.open.get(requestId)?.write.status === null) this.replace(requestId, undefined);
    });
    cdp.on("Network.webSocketFrameSent", () => {
      const { author } = this;
      // Sockets also carry heartbeats, so only what goes out under an act counts.
      const isActing = author?.endedAtMs === undefined && (author?.effect === "act" || author?.effect === "script");
      if (isActing && !author.draft.entry.socket) author.draft.amend({ socket: true });
    });
    // What the person sends is not the agent's doing.
    tab.person.stirred.on(() => {
      if (this.author?.endedAtMs !== undefined) this.author = undefined;
    });
  }

  noteInput(draft: Draft, effect: Effect): void {
    const yields = effect === "read" && (this.author?.effect ?? "read") !== "read" && this.ageMs() < ACT_PRECEDENCE_MS;
    if (!yields) this.author = { draft, effect };
  }

  noteEnd(draft: Draft): void {
    if (this.author?.draft === draft) this.author.endedAtMs = this.tab.clock.now();
  }

  /** The tab has gone to the person. */
  forget(): void {
    this.author = undefined;
  }

  private ageMs(): number {
    const nowMs = this.tab.clock.now();
    return nowMs - (this.author?.endedAtMs ?? nowMs);
  }

  private onRequest({
    requestId,
    request,
    redirectResponse,
    type,
    frameId,
  }: Protocol.Network.RequestWillBeSentEvent): void {
    // A redirect keeps the id.
    if (redirectResponse) this.answer(requestId, redirectResponse.status);
    this.open.delete(requestId);
    const draft = this.author?.draft;
    if (request.method === "GET" || type === "Preflight" || !draft || this.ageMs() > AFTERMATH_MS) return;
    const url = parseUrl(request.url);
    const place = placeOf(url, this.scrub);
    const sites = (this.tab.frames.get(frameId) ?? this.tab.frames.top)
      .lineage()
      .flatMap((frame) => frame.site() ?? []);
    const { blockedSites } = this.rules.settings.current();
    if (!url || !place || [url, ...sites].some((site) => isBlocked(site, blockedSites))) return;
    const { writes, moreWrites = 0 } = draft.entry;
    if (writes.length >= MAX_WRITES) {
      draft.amend({ moreWrites: moreWrites + 1 });
      return;
    }
    const aside = (type === "Ping" && !sites.some((site) => isSameSite(site, url))) || undefined;
    const write = { method: shorten(request.method, MAX_METHOD_CHARS), ...place, status: null, aside };
    keepNewest(this.open.set(requestId, { draft, write }), MAX_OPEN);
    draft.amend({ writes: [...writes, write] });
  }

  private answer(requestId: string, status: number): void {
    const write = this.open.get(requestId)?.write;
    if (write && write.status !== status) this.replace(requestId, { ...write, status });
  }

  private replace(requestId: string, write: JournalWrite | undefined): void {
    const open = this.open.get(requestId);
    if (!open) return;
    open.draft.amend({
      writes: open.draft.entry.writes.flatMap((each) => (each === open.write ? (write ?? []) : each)),
    });
    if (write) open.write = write;
    else this.open.delete(requestId);
  }
}

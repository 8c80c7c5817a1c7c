import {
  type JournalAnswer,
  type JournalEntry,
  keepNewest,
  parseTypedUrl,
  parseUrl,
  type Result,
  replayCheck,
  replayLogin,
  withoutBlocked,
} from "@hermes-tabs/shared-protocol";
import type { Confirmation, JournalPort, Question } from "../base/ports.ts";
import type { Gate } from "../gate/gate.ts";
import type { Ledger } from "../gate/ledger.ts";
import type { Rules } from "../gate/rules.ts";
import type { Step } from "../gate/step.ts";
import { accountOf } from "./account.ts";
import { Book } from "./book.ts";
import { cleanText, placeOf, type Scrub } from "./texts.ts";

const MAX_NAME_CHARS = 120;
const MAX_TEXT_CHARS = 240;
const MAX_ELEMENTS = 30;
const MAX_KEPT_TABS = 500;
/** Who asks, where no agent does. */
const RELAY = "admin";
const OUTCOMES: Partial<Record<JournalAnswer, JournalEntry["outcome"]>> = {
  waiting: "running",
  no: "denied",
  notNow: "denied",
  unanswered: "unanswered",
};

/** An entry that can still be added to. */
export interface Draft {
  readonly entry: JournalEntry;
  amend(change: Partial<JournalEntry>): void;
}

type Page = Pick<JournalEntry, "origin" | "path" | "title">;

/** What agents did and asked, for the person alone. It listens to the gate, which does not know it. */
export class Journal {
  readonly book: Book;
  private readonly drafts = new WeakMap<Ledger, Draft>();
  /** By the arguments of a step, which are an object of that step's own. */
  private readonly draftsByInput = new WeakMap<object, Draft>();
  /** The steps whose question nobody answered. */
  private readonly unanswered = new WeakSet<Draft>();
  private readonly lastInTab = new Map<number, Draft>();

  constructor(
    private readonly rules: Rules,
    port: JournalPort,
    readonly scrub: Scrub = (text) => text,
  ) {
    this.book = new Book(port, rules.host.clock);
    rules.questions.put.on(({ question, steps }, answer) => this.noteQuestion(question, steps[0]?.input, answer));
    rules.prompts.confirming.on((confirmation, answer) => this.noteConfirmation(confirmation, answer));
  }

  follow(gate: Gate): void {
    gate.stepBegan.on((step) => this.begin(step));
    gate.stepEnded.on((step, result) => this.end(step, result));
  }

  /** Oldest first. What was noted before its site was blocked stays out of sight for as long as it is. */
  async read({ session, sinceMs = 0 }: { session?: string; sinceMs?: number }): Promise<JournalEntry[]> {
    const isWanted = (entry: JournalEntry): boolean =>
      entry.atMs >= sinceMs && (session === undefined || [session, ""].includes(entry.session));
    return (await this.book.read()).filter(isWanted).map((entry) => this.veil(entry));
  }

  /** By the ids of their entries. */
  async pictures(ids: string[]): Promise<Record<string, string>> {
    const found = await Promise.all(ids.map(async (id) => [id, await this.book.picture(id)]));
    return Object.fromEntries(found.filter(([, data]) => data));
  }

  clear(): Promise<void> {
    return this.book.clear();
  }

  close(): Promise<void> {
    return this.book.close();
  }

  draftOf({ ledger }: Step): Draft | undefined {
    return this.drafts.get(ledger);
  }

  pageOf(url: URL | undefined, title = ""): Page {
    return {
      origin: undefined,
      path: undefined,
      ...placeOf(url, this.scrub),
      title: this.clean(title, MAX_NAME_CHARS),
    };
  }

  /** The step is at work in this tab, whose questions and Stop are then its agent's. */
  noteTab(step: Step, tabId: number): void {
    const draft = this.draftOf(step);
    this.lastInTab.delete(tabId);
    if (draft) keepNewest(this.lastInTab.set(tabId, draft), MAX_KEPT_TABS);
  }

  /** Before the input goes out, so that the entry is there even if the worker does not live to see its end. */
  noteIntent(step: Step): void {
    this.draftOf(step)?.amend({ ...this.accountOf(step), input: "unknown" });
  }

  noteHandOver(tabId: number, message: string, answer: Promise<JournalAnswer>): void {
    this.ask({ ...this.whoWorksIn(tabId), kind: "handOver", summary: this.clean(message) }, answer);
  }

  noteStop(tabId: number): void {
    if (this.lastInTab.has(tabId)) this.open({ ...this.whoWorksIn(tabId), kind: "stop", outcome: "ok" });
  }

  private begin(step: Step): void {
    if (step.tool === replayCheck || step.tool === replayLogin) return;
    const { kind } = accountOf(step);
    const draft = this.open({
      session: step.call.session,
      kind,
      outcome: "running",
      summary: this.clean(step.summary),
      ...(kind === "open" && this.pageOf(parseTypedUrl(String(step.input.url ?? "about:blank")))),
    });
    this.drafts.set(step.ledger, draft);
    this.draftsByInput.set(step.input, draft);
  }

  private end(step: Step, { page, failure }: Result): void {
    const draft = this.draftOf(step);
    if (!draft) return;
    const { fate } = step.ledger;
    const { origin, title, input } = draft.entry;
    // An act belongs to the page that got it, wherever it led, and a failed visit to the page that was wanted.
    const keepsPage = step.effect === "navigate" ? failure && origin : input && (origin ?? title);
    draft.amend({
      ...(step.ledger.intents().length > 0 && this.accountOf(step)),
      ...(page && !keepsPage && this.pageOf(parseUrl(page.url), page.title)),
      outcome: failure?.code === "denied" && this.unanswered.has(draft) ? "unanswered" : (failure?.code ?? "ok"),
      // A value is rejected only after a look at what became of it.
      input: fate === "unsent" ? undefined : failure?.code === "value_rejected" ? "arrived" : fate,
      // The agent's words may name the site that it was kept from.
      ...(failure?.code === "blocked_site" && { summary: undefined }),
    });
  }

  private accountOf(step: Step): Partial<JournalEntry> {
    const { kind, elements, within, detail } = accountOf(step);
    const names = elements.slice(0, MAX_ELEMENTS).flatMap((name) => this.clean(name, MAX_NAME_CHARS) ?? []);
    return {
      kind,
      elements: names.length > 0 ? names : undefined,
      within: this.clean(within),
      detail: this.clean(detail),
    };
  }

  /** What a step would enter is left out, as it is not yet known to be no secret. */
  private noteQuestion(
    { session, origin, deeds }: Question,
    input: object | undefined,
    answer: Promise<JournalAnswer>,
  ): void {
    const [deed] = deeds;
    const name = this.clean(deed?.element, MAX_NAME_CHARS);
    const elements = name ? [name] : undefined;
    // A step that is refused gets no further, so this is all that will be known of its element.
    const asking = input && this.draftsByInput.get(input);
    const site = { origin: this.pageOf(parseUrl(origin)).origin };
    asking?.amend({ elements: asking.entry.elements ?? elements, origin: asking.entry.origin ?? site.origin });
    // A question stands before the step that waited for its answer, unless that had already sent input.
    const stamp = asking && !asking.entry.input ? this.book.stampBefore(asking.entry) : undefined;
    const [summary, within] = [this.clean(deed?.summary), this.clean(deed?.within)];
    if (asking) void answer.then((given) => given === "unanswered" && this.unanswered.add(asking));
    this.ask({ ...stamp, session, kind: deed?.kind ?? "act", elements, within, summary, ...site }, answer);
  }

  private noteConfirmation(confirmation: Confirmation, answer: Promise<JournalAnswer>): void {
    const { kind } = confirmation;
    const session = "session" in confirmation ? confirmation.session : RELAY;
    const who = "tabId" in confirmation && kind !== "record" ? this.whoWorksIn(confirmation.tabId) : { session };
    const site = "origin" in confirmation && { origin: this.pageOf(parseUrl(confirmation.origin)).origin };
    const detail = "paths" in confirmation ? this.clean(confirmation.paths.join(", ")) : undefined;
    this.ask({ ...who, ...site, kind, detail }, answer);
  }

  private ask(
    question: Pick<JournalEntry, "session" | "kind"> & Partial<JournalEntry>,
    answered: Promise<JournalAnswer>,
  ): void {
    const draft = this.open({ ...question, answer: "waiting", outcome: "running" });
    void answered.then((answer) => draft.amend({ answer, outcome: OUTCOMES[answer] ?? "ok" }));
  }

  private whoWorksIn(tabId: number): Pick<JournalEntry, "session" | "origin"> {
    const last = this.lastInTab.get(tabId)?.entry;
    return { session: last?.session ?? this.rules.grants.get(tabId)?.session ?? RELAY, origin: last?.origin };
  }

  private open(start: Pick<JournalEntry, "session" | "kind" | "outcome"> & Partial<JournalEntry>): Draft {
    const draft = {
      entry: { ...this.book.stamp(), writes: [], ...start } as JournalEntry,
      amend: (change: Partial<JournalEntry>): void => {
        draft.entry = { ...draft.entry, ...change };
        this.book.put(this.veil(draft.entry));
      },
    };
    draft.amend({});
    return draft;
  }

  private veil(entry: JournalEntry): JournalEntry {
    return withoutBlocked(entry, this.rules.settings.current().blockedSites);
  }

  private clean(text: string | undefined, maxChars = MAX_TEXT_CHARS): string | undefined {
    return (text && cleanText(text, maxChars, this.scrub)) || undefined;
  }
}

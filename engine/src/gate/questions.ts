import { keepNewest, parseTypedOrigin, type SettingsChange } from "@hermes-tabs/shared-protocol";
import type { Answer, Confirmation, Host, Question } from "../base/ports.ts";
import { Emitter, ignoreFailure, TIMED_OUT, within } from "../base/waiting.ts";
import { housekeeping } from "../browser/page-call.ts";
import type { TabKeeper } from "../browser/tab-keeper.ts";
import { confirmInTime } from "../state/confirm.ts";
import type { Grants } from "../state/grants.ts";
import type { SettingsKeeper } from "../state/settings-keeper.ts";

interface Reply {
  answer: Answer | "unanswered";
  wants: Question["wants"];
  /** Calls are numbered as they arrive; those up to this one were waiting when the answer came. */
  lastCallNumber: number;
}

interface OpenQuestion {
  waiters: number;
  controller: AbortController;
}

const MAX_KEPT_REPLIES = 200;

export function isYes(answer: Reply["answer"] | undefined): boolean {
  return answer !== undefined && answer !== "no" && answer !== "unanswered";
}

/** Asks the person about sites: one question for an origin, whose answer holds for every call that was waiting. */
export class Questions {
  private readonly open = new Map<string, OpenQuestion>();
  private readonly replies = new Map<string, Reply>();
  private readonly news = new Emitter();
  private lastCallNumber = 0;

  constructor(
    private readonly host: Host,
    private readonly settings: SettingsKeeper,
    private readonly grants: Grants,
    private readonly tabs: TabKeeper,
  ) {
    settings.changed.on((change) => this.onSettingsChanged(change));
    grants.changed.on(() => this.news.emit());
  }

  numberCall(): number {
    return ++this.lastCallNumber;
  }

  /** The answer that a call shares, if any. A yes to reading is none to acting. */
  replyFor(origin: string, wants: Question["wants"], callNumber: number): Reply["answer"] | undefined {
    const reply = this.replies.get(origin);
    if (!reply || callNumber > reply.lastCallNumber) return undefined;
    return !isYes(reply.answer) || reply.wants !== "read" || wants === "read" ? reply.answer : undefined;
  }

  /** Keeps the question up until `isSettled`, which is tried after each answer and each change of settings or grants. */
  async ask(question: Question, isSettled: () => boolean, signal: AbortSignal): Promise<void> {
    const { origin } = question;
    const open = this.open.get(origin) ?? this.raise(question);
    open.waiters += 1;
    try {
      await within(undefined, {
        signal,
        news: { source: this.news, check: () => isSettled() || this.open.get(origin) !== open },
      });
    } finally {
      if (--open.waiters === 0) this.takeDown(origin, open);
    }
  }

  /** Where nobody can be asked, there is nobody to disturb. */
  async confirm(confirmation: Confirmation, signal: AbortSignal): Promise<boolean> {
    const { person } = this.host;
    return !person || confirmInTime(person, confirmation, this.settings.current(), signal);
  }

  private raise(question: Question): OpenQuestion {
    const { origin, tabId } = question;
    const open = { waiters: 0, controller: new AbortController() };
    const { signal } = open.controller;
    this.open.set(origin, open);
    this.host.notify({
      kind: "question",
      origin,
      change: parseTypedOrigin(origin) ? { sites: { [origin]: "session" } } : { allowAll: "1h" },
    });
    const tab = this.tabs.peek(tabId);
    if (tab) {
      void housekeeping(tab).showNotice({ kind: "question", origin });
      signal.addEventListener("abort", () => void housekeeping(tab).showNotice(null));
    }
    within(this.host.person?.ask(question, signal) ?? Promise.resolve<Answer>("no"), {
      signal,
      timeoutMs: this.settings.current().askTimeoutSeconds * 1000,
    }).then(
      (answer) => this.record(question, answer === TIMED_OUT ? "unanswered" : answer, open),
      () => signal.aborted || this.record(question, "no", open),
    );
    return open;
  }

  private record({ origin, wants, tabId }: Question, answer: Reply["answer"], open: OpenQuestion): void {
    const allow = (change: SettingsChange): void => void ignoreFailure(this.settings.change(change, "person"));
    if (isYes(answer)) this.grants.clearStopped(origin);
    if (answer === "all_1h") allow({ allowAll: "1h" });
    if (answer === "session" || answer === "always") {
      const grant = this.grants.get(tabId);
      // A page without an origin can be approved only in its tab.
      if (origin.startsWith("http")) allow({ sites: { [origin]: answer } });
      else if (grant) this.grants.put({ ...grant, origins: [...grant.origins, origin] });
    }
    this.replies.delete(origin);
    this.replies.set(origin, { answer, wants, lastCallNumber: this.lastCallNumber });
    keepNewest(this.replies, MAX_KEPT_REPLIES);
    this.takeDown(origin, open);
  }

  private takeDown(origin: string, open: OpenQuestion): void {
    if (this.open.get(origin) === open) this.open.delete(origin);
    open.controller.abort();
    this.news.emit();
  }

  private onSettingsChanged({ allowAll = "off", siteMode, sites = {} }: SettingsChange): void {
    // A grant made after a Stop is a fresh yes.
    if (allowAll !== "off" || siteMode === "all") this.grants.clearStopped();
    for (const [origin, rule] of Object.entries(sites)) {
      if (rule === "always" || rule === "session") this.grants.clearStopped(origin);
      else this.replies.delete(origin);
    }
    this.news.emit();
  }
}

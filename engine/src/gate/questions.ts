import { dropFailure, keepNewest, parseTypedOrigin, type SettingsChange } from "@hermes-tabs/shared-protocol";
import type { Answer, Confirmation, Host, Question } from "../base/ports.ts";
import type { Progress } from "../base/progress.ts";
import { Emitter, TIMED_OUT, within } from "../base/waiting.ts";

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
  /** A question has gone up. The signal aborts when it is taken down. */
  readonly raised = new Emitter<[Question, AbortSignal]>();
  private readonly open = new Map<string, OpenQuestion>();
  private readonly replies = new Map<string, Reply>();
  private readonly news = new Emitter();
  private lastCallNumber = 0;

  constructor(
    private readonly host: Pick<Host, "clock" | "person" | "notify">,
    private readonly settings: SettingsKeeper,
    private readonly grants: Grants,
  ) {
    settings.changed.on((change) => this.onSettingsChanged(change));
    grants.changed.on(() => this.news.emit());
  }

  numberCall(): number {
    return ++this.lastCallNumber;
  }

  /** The answer that a call shares, if any. A yes to reading or opening is none to acting. */
  replyFor(origin: string, wants: Question["wants"], callNumber: number): Reply["answer"] | undefined {
    const reply = this.replies.get(origin);
    if (!reply || callNumber > reply.lastCallNumber) return undefined;
    const isForAll = reply.wants === "act" || reply.wants === "script";
    return !isYes(reply.answer) || isForAll || wants === "read" || wants === reply.wants ? reply.answer : undefined;
  }

  /** Keeps the question up until `isSettled`, which is tried after each answer and each change of settings or grants. */
  async ask(question: Question, isSettled: () => boolean, progress: Progress): Promise<void> {
    const { origin } = question;
    const open = this.open.get(origin) ?? this.raise(question);
    open.waiters += 1;
    try {
      const answers = progress.interruptedBy({ source: this.news, check() {} });
      await progress.waitingFor(
        "the user's answer",
        answers.until(() => isSettled() || this.open.get(origin) !== open),
      );
    } finally {
      if (--open.waiters === 0) this.takeDown(origin, open);
    }
  }

  /** Where nobody can be asked, there is nobody to disturb. */
  async confirm(confirmation: Confirmation, signal: AbortSignal): Promise<boolean> {
    const { person, clock } = this.host;
    return !person || confirmInTime(clock, person, confirmation, this.settings.current(), signal);
  }

  private raise(question: Question): OpenQuestion {
    const { origin } = question;
    const open = { waiters: 0, controller: new AbortController() };
    const { signal } = open.controller;
    this.open.set(origin, open);
    this.host.notify({
      kind: "question",
      origin,
      change: parseTypedOrigin(origin) ? { sites: { [origin]: "session" } } : { allowAll: "1h" },
    });
    this.raised.emit(question, signal);
    within(this.host.clock, this.host.person?.ask(question, signal) ?? Promise.resolve<Answer>("no"), {
      signal,
      timeoutMs: this.settings.current().askTimeoutSeconds * 1000,
    }).then(
      (answer) => this.record(question, answer === TIMED_OUT ? "unanswered" : answer, open),
      () => signal.aborted || this.record(question, "no", open),
    );
    return open;
  }

  private record({ origin, wants, tabId }: Question, answer: Reply["answer"], open: OpenQuestion): void {
    const allow = (change: SettingsChange): void => void dropFailure(this.settings.change(change, "person"));
    if (isYes(answer)) this.grants.clearStopped(origin);
    if (answer === "all_1h") allow({ allowAll: "1h" });
    if (answer === "read") allow({ sites: { [origin]: "read" } });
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

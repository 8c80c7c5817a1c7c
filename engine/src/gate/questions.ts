import {
  dropFailure,
  type JournalAnswer,
  keepNewest,
  parseTypedOrigin,
  type SettingsChange,
  type ValidCall,
} from "@hermes-tabs/shared-protocol";
import type { Answer, Confirmation, Host, Question } from "../base/ports.ts";
import type { Progress } from "../base/progress.ts";
import { Emitter, TIMED_OUT } from "../base/waiting.ts";
import { notAnsweredYet } from "../policy/refusals.ts";
import type { Grants } from "../state/grants.ts";
import type { Prompts } from "../state/prompts.ts";
import type { SettingsKeeper } from "../state/settings-keeper.ts";

type Reply = Answer | "unanswered";

/** A step that needs an answer. */
export interface Asker {
  session: string;
  callNumber: number;
  step: ValidCall;
}

/** A question, and the call that waits for its answer. */
export interface Request {
  question: Question;
  /** The steps that the question lists, in the order of its deeds. */
  steps: ValidCall[];
  /** Tried after each answer, and after each change of settings or grants. */
  isSettled(): boolean;
}

/** A yes for one step. */
interface Cover {
  answer: Answer;
  wants: Question["wants"];
  /** What the window called the element of a step that had not begun. */
  element: string | undefined;
}

interface Refusal {
  reply: Reply;
  /** Calls are numbered as they arrive, and those up to this one had arrived. */
  lastCallNumber: number;
  /** Silence says nothing about what another agent has yet to ask. */
  onlySession: string | undefined;
}

interface OpenQuestion extends Request {
  fingerprint: string;
  controller: AbortController;
  reply?: JournalAnswer;
  /** Set while no call waits for the answer. It calls off the question's end. */
  keep?: () => void;
}

const MAX_KEPT_ORIGINS = 200;
const REPLY_MARGIN_MS = 500;
/** How long a question, or its yes, waits for the agent to send the same call again. */
const LINGER_MS = 60_000;

export function isYes(reply: Reply | undefined): boolean {
  return reply !== undefined && reply !== "no" && reply !== "unanswered";
}

export function coversActing(wants: Question["wants"]): boolean {
  return wants === "act" || wants === "script";
}

function fingerprintOf({ question, steps }: Request): string {
  // A login's one-time codes differ when the same call comes again, and the question names its account.
  return JSON.stringify([question, steps.map(({ tool, input }) => [tool.name, { ...input, login: undefined }])]);
}

/** Asks the person about sites. A question is about one call, and "once" covers the steps that it lists and no others. */
export class Questions {
  /** A question has gone up. The signal aborts when it is taken down. */
  readonly raised = new Emitter<[Question, AbortSignal]>();
  readonly put = new Emitter<[Request, answer: Promise<JournalAnswer>]>();
  private readonly open = new Set<OpenQuestion>();
  /** By origin, and there by the arguments of a step, which are an object of that step's own. */
  private readonly covers = new Map<string, WeakMap<object, Cover>>();
  private readonly refusals = new Map<string, Refusal>();
  /** By fingerprint, each "once" that came after its call had run out of time. */
  private readonly unclaimed = new Set<string>();
  private readonly news = new Emitter();
  private lastCallNumber = 0;

  constructor(
    private readonly host: Pick<Host, "clock" | "person" | "notify">,
    private readonly settings: SettingsKeeper,
    private readonly grants: Grants,
    private readonly prompts: Prompts,
  ) {
    settings.changed.on((change) => this.onSettingsChanged(change));
    grants.changed.on(() => this.takeDownSettled());
  }

  numberCall(): number {
    return ++this.lastCallNumber;
  }

  /** The answer that holds for a step, if any. A yes to reading or opening is none to acting. */
  replyFor(origin: string, wants: Question["wants"], asker: Asker | undefined): Reply | undefined {
    if (!asker) return undefined;
    const cover = this.covers.get(origin)?.get(asker.step.input);
    if (cover && (coversActing(cover.wants) || wants === "read" || wants === cover.wants)) return cover.answer;
    const refusal = this.refusals.get(origin);
    if (!refusal || asker.callNumber > refusal.lastCallNumber) return undefined;
    return (refusal.onlySession ?? asker.session) === asker.session ? refusal.reply : undefined;
  }

  /** Takes the yes from a step whose element is no longer the one that the window named. */
  async uncoverIfChanged(origin: string, { input }: ValidCall, name: () => Promise<string | undefined>): Promise<void> {
    const covers = this.covers.get(origin);
    const cover = covers?.get(input);
    if (!covers || !cover?.element) return;
    if ((await name()) !== cover.element) covers.delete(input);
    // The step itself may rename its element from here on.
    cover.element = undefined;
  }

  /** Waits until the question is answered or settled. If the call's time runs out first, the question stays up. */
  async ask(request: Request, progress: Progress): Promise<void> {
    const fingerprint = fingerprintOf(request);
    if (this.unclaimed.delete(fingerprint)) return this.cover(request, "once");
    const open = this.rejoin(request, fingerprint) ?? this.raise(request, fingerprint);
    const answers = progress.interruptedBy({ source: this.news, check() {} });
    const waiting = answers.until(() => !this.open.has(open), progress.remainingMs() - REPLY_MARGIN_MS);
    try {
      if (await progress.waitingFor("the user's answer", waiting)) return;
    } catch (error) {
      this.takeDown(open);
      throw error;
    }
    open.keep = this.host.clock.after(LINGER_MS, () => this.takeDown(open));
    throw notAnsweredYet(request.question.origin);
  }

  confirm(confirmation: Confirmation, signal: AbortSignal): Promise<boolean> {
    return this.prompts.confirm(confirmation, this.settings.current().askTimeoutSeconds, signal);
  }

  /** For Stop: no question and no yes waits any longer for a call to come back. */
  dropLingering(): void {
    this.unclaimed.clear();
    for (const open of this.open) if (open.keep) this.takeDown(open);
  }

  private rejoin(request: Request, fingerprint: string): OpenQuestion | undefined {
    const open = [...this.open].find((each) => each.keep && each.fingerprint === fingerprint);
    open?.keep?.();
    return open && Object.assign(open, request, { keep: undefined });
  }

  private raise(request: Request, fingerprint: string): OpenQuestion {
    const { question } = request;
    const { origin } = question;
    const open: OpenQuestion = { ...request, fingerprint, controller: new AbortController() };
    const { signal } = open.controller;
    this.open.add(open);
    this.host.notify({
      kind: "question",
      origin,
      change: parseTypedOrigin(origin) ? { sites: { [origin]: "session" } } : { allowAll: "1h" },
    });
    this.raised.emit(question, signal);
    this.put.emit(
      request,
      new Promise((resolve) => signal.addEventListener("abort", () => resolve(open.reply ?? "unanswered"))),
    );
    const ask = async (): Promise<Answer> => (await this.host.person?.ask(question, signal)) ?? "no";
    this.prompts.show(signal, this.settings.current().askTimeoutSeconds, ask).then(
      (answer) => signal.aborted || this.record(open, answer === TIMED_OUT ? "unanswered" : answer),
      () => signal.aborted || this.record(open, "no"),
    );
    return open;
  }

  private record(open: OpenQuestion, reply: Reply): void {
    open.reply = reply;
    if (reply === "no" || reply === "unanswered") this.refuse(open.question, reply);
    else if (reply !== "once") this.grant(open, reply);
    else if (open.keep) this.keepUnclaimed(open.fingerprint);
    else this.cover(open, reply);
    this.takeDownSettled();
    this.takeDown(open);
  }

  private refuse({ origin, session }: Question, reply: Reply): void {
    const onlySession = reply === "unanswered" ? session : undefined;
    this.refusals.delete(origin);
    this.refusals.set(origin, { reply, lastCallNumber: this.lastCallNumber, onlySession });
    keepNewest(this.refusals, MAX_KEPT_ORIGINS);
  }

  private cover({ question: { origin, wants, deeds }, steps }: Request, answer: Answer): void {
    const covers = this.covers.get(origin) ?? new WeakMap<object, Cover>();
    for (const [index, { input }] of steps.entries()) {
      covers.set(input, { answer, wants, element: index === 0 ? undefined : deeds[index]?.element });
    }
    this.covers.delete(origin);
    this.covers.set(origin, covers);
    keepNewest(this.covers, MAX_KEPT_ORIGINS);
  }

  /** Only such a lasting yes lifts a Stop, and only on the site that it was asked about. */
  private grant(request: Request, answer: Exclude<Answer, "once" | "no">): void {
    const { origin, tabId } = request.question;
    const allow = (change: SettingsChange): void => void dropFailure(this.settings.change(change, "person"));
    const grant = this.grants.get(tabId);
    this.grants.stops.lift(origin);
    this.grants.stops.missedBy.delete(request.question.session);
    if (answer === "all_1h") allow({ allowAll: "1h" });
    else if (origin.startsWith("http")) allow({ sites: { [origin]: answer } });
    // A page without an origin can be approved only in its tab.
    else if (grant) this.grants.put({ ...grant, origins: [...grant.origins, origin] });
    // The site's rule may be to ask each time, which an hour for all sites does not lift.
    this.cover(request, answer);
  }

  private keepUnclaimed(fingerprint: string): void {
    this.unclaimed.add(fingerprint);
    this.host.clock.after(LINGER_MS, () => this.unclaimed.delete(fingerprint));
  }

  private takeDownSettled(): void {
    for (const open of this.open) if (open.isSettled()) this.takeDown(open);
  }

  private takeDown(open: OpenQuestion): void {
    this.open.delete(open);
    open.keep?.();
    open.controller.abort();
    this.news.emit();
  }

  private onSettingsChanged({ sites = {} }: SettingsChange): void {
    for (const [origin, rule] of Object.entries(sites)) {
      if (rule !== "always" && rule !== "session") this.covers.delete(origin);
    }
    for (const open of this.open) if (open.isSettled()) open.reply ??= "settled";
    this.takeDownSettled();
  }
}

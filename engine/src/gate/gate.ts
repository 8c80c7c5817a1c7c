import {
  failureReply,
  noteOnUnused,
  type Result,
  type ToolCall,
  ToolError,
  type ToolReply,
  type ValidCall,
  validateCall,
  wordResult,
} from "@hermes-tabs/shared-protocol";
import { Emitter } from "../base/waiting.ts";
import { disabled } from "../policy/refusals.ts";
import { Call } from "./call.ts";
import { effectOf, summaryOf } from "./deeds.ts";
import { Ledger } from "./ledger.ts";
import { Permit } from "./permit.ts";
import type { Rules } from "./rules.ts";
import { type Driver, failureOf, type Step } from "./step.ts";

const MISSED_STOP = "note: The user pressed Stop after your last call. Ask them before you go on.";

function withUnasked(own: Result, unasked: Result[]): Result {
  const told = unasked.filter(({ failure }) => !failure);
  if (told.length === 0) return own;
  const lines = [...own.lines, ...told.flatMap((each) => ["Unasked, from the user:", ...each.lines])];
  return { ...own, lines, images: [own, ...told].flatMap(({ images = [] }) => images) };
}

/** The one way in. Every call is validated and given a deadline here, and each of its steps a permit and a ledger. */
export class Gate {
  /** A step that runs others is in neither. */
  readonly stepBegan = new Emitter<[Step]>();
  readonly stepEnded = new Emitter<[Step, Result]>();
  /** With each call, the step that it is at. */
  private readonly running = new Map<Call, Step | undefined>();

  constructor(
    private readonly rules: Rules,
    private readonly driver: Driver,
    /** The steps whose results the person wants an agent to get with its next reply. */
    private readonly unaskedFor: (session: string) => ValidCall[] = () => [],
  ) {
    rules.settings.changed.on(() => !rules.settings.current().enabled && this.abortWhere(() => true, disabled()));
  }

  /** Never rejects. */
  async call({ tool, input, wording = {}, ...caller }: ToolCall, signal: AbortSignal): Promise<ToolReply> {
    const call = new Call(caller, this.rules.questions.numberCall(), wording, this.rules.host.clock);
    const cancel = (): void =>
      call.abort(new ToolError("timeout", { cause: "The client gave the call up.", next: "Call again." }));
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    this.running.set(call, undefined);
    try {
      const valid = validateCall(tool, input);
      // They come first, as the call may lead their tab elsewhere.
      const unasked: Result[] = [];
      if (call.repliesToAgent && valid.tool.listing !== "internal" && this.rules.settings.current().enabled)
        for (const step of this.unaskedFor(call.session)) unasked.push(await this.runStep(call, step));
      const result = this.withMissedStop(call, withUnasked(await this.runStep(call, valid), unasked));
      return this.rules.addressSecrets.hide(wordResult(result, wording));
    } catch (error) {
      return failureReply(error, wording);
    } finally {
      this.running.delete(call);
      signal.removeEventListener("abort", cancel);
      call.end();
    }
  }

  /** Whether a step has sent input to this tab, and is not yet over. */
  isActingIn(tabId: number): boolean {
    return [...this.running].some(([call, step]) => call.tabIds.has(tabId) && step && !step.ledger.mayStartAgain);
  }

  abortWhere(applies: (call: Call) => boolean, reason: ToolError): void {
    // In the extension an abort lets all other calls run at once. So each learns the reason first, and the newest
    // goes first, which would otherwise get its turn.
    const calls = [...this.running.keys()].filter(applies).reverse();
    for (const call of calls) call.endsFor ??= reason;
    for (const call of calls) call.abort(reason);
  }

  private withMissedStop({ session, repliesToAgent }: Call, result: Result): Result {
    const saysSo = result.failure?.code === "stopped";
    const wasMissed = (repliesToAgent || saysSo) && this.rules.grants.stops.missedBy.delete(session);
    return wasMissed && !saysSo ? { ...result, lines: result.lines.toSpliced(1, 0, MISSED_STOP) } : result;
  }

  private async runStep(call: Call, valid: ValidCall, later: ValidCall[] = []): Promise<Result> {
    const { session, number: callNumber, progress } = call;
    const ledger = new Ledger();
    const step: Step = {
      call,
      ...valid,
      summary: summaryOf(valid),
      ledger,
      effect: effectOf(valid),
      permitFor: (tabId) => new Permit(this.rules, { session, callNumber, progress, step: valid, later }, tabId),
      run: (inner, rest) => this.runStep(call, inner, rest),
      isFirst: !call.hasRunStep,
      isLast: later.length === 0,
    };
    this.running.set(call, step);
    if (step.effect !== "steps") this.stepBegan.emit(step);
    const result = await this.drive(step).catch(
      (error: unknown): Result => ({ failure: failureOf(step, error), lines: [] }),
    );
    if (step.effect === "steps") return result;
    call.hasRunStep = true;
    if (!result.failure) ledger.arrived();
    this.stepEnded.emit(step, result);
    const lines = [...result.lines];
    // A cursor has to stay the last line.
    const unused = noteOnUnused(valid);
    if (unused) lines.splice(Math.min(lines.length, 1), 0, unused);
    return { ...result, lines, fate: ledger.fate, typedInPlainFields: !result.failure && ledger.typedInPlainFields };
  }

  private async drive(step: Step): Promise<Result> {
    step.call.progress.signal.throwIfAborted();
    if (!this.rules.settings.current().enabled) throw disabled();
    if (step.effect === "act") this.rules.addressSecrets.checkNotWritten({ ...step.input, action_summary: undefined });
    const { url } = step.input;
    if (step.effect !== "navigate" || typeof url !== "string") return this.driver(step);
    return this.driver({ ...step, input: { ...step.input, url: this.rules.addressSecrets.restore(url) } });
  }
}

import type { Advice, Line } from "@hermes-tabs/shared-protocol";
import { advise, dropFailure, joinAdvice, ToolError } from "@hermes-tabs/shared-protocol";
import type { InputReport } from "../../../page/api.ts";
import type { Frame, World } from "../../browser/frame.ts";
import type { Outcome } from "../../gate/handler.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import type { SideEffects } from "../../gate/powers/side-effects.ts";
import { askFrame, unlessLeaving } from "../reading/frame-calls.ts";
import { arrive, httpFailure } from "./arrival.ts";
import { describeChanges } from "./changes.ts";
import { type EarlyPulse, type SettleOptions, settle } from "./settle.ts";

/** How long an action that changed nothing at once waits before it says so. */
const PATIENCE_MS = 150;
/** Less than another call costs a model. */
const PLACEHOLDER_MS = 2_500;
/** The next step of a batch would act on the record that is still being saved. */
const SAVING_MS = 10_000;
const NAVIGATION_START_MS = 200;
const SHIELD_WAIT_MS = 500;
const REPORT_WAIT_MS = 5_000;
const MAX_WATCHED_FRAMES = 6;
export const NOTHING_YET = "Nothing changed yet.";

/** The input arrived, but the page or its server turned it down. The text says so too. */
interface Setback {
  by: "form" | "server" | "message";
  line: string;
}

export interface ActionOutcome extends Outcome {
  data?: { setback?: Setback; isSaving?: true };
}

/** For a dialog that a step has opened. */
export function answerIt(lead: string): Line {
  return joinAdvice(lead, advise`: answer it with ${"handle_dialog"}.`);
}

function latestLoadOf({ pending, loaderId }: Frame): string {
  return pending?.loaderId ?? loaderId;
}

/** One action on a page: watch, send the input once, settle, and say what followed. */
export class Action<Powers extends Reader = Actor> {
  readonly effects: SideEffects;
  wait: Pick<SettleOptions, "patienceMs" | "awaits"> = { patienceMs: PATIENCE_MS };
  /** Runs when the page has settled, to check what was done. */
  verify: (() => Promise<void>) | undefined;
  /** What was done, where that is not what the last intent said. */
  did: string | undefined;
  /** Said after what was done. */
  readonly remarks: string[] = [];
  advice: Advice | undefined;
  private invalidFields: string[] = [];
  private shownError: string | undefined;
  private isSaving = false;
  private earlyPulse: EarlyPulse | undefined;
  private readonly watched = new Map<Frame, World | undefined>();
  private readonly shielded = new Set<Frame>();
  private readonly startWorld: World | undefined;
  private readonly startUrl: string;
  private readonly startTitle: string;
  /** The child frames that there were, with the navigation that each had last begun. */
  private readonly startLoads: Map<Frame, string>;

  private constructor(readonly powers: Powers) {
    this.effects = powers.watchSideEffects();
    this.startWorld = powers.top.world;
    this.startUrl = powers.top.url;
    this.startTitle = powers.top.title;
    this.startLoads = new Map(
      powers.frames
        .all()
        .slice(1)
        .map((frame) => [frame, latestLoadOf(frame)]),
    );
  }

  static async run<Powers extends Reader>(
    powers: Powers,
    perform: (action: Action<Powers>) => Promise<void>,
  ): Promise<ActionOutcome> {
    const action = new Action(powers);
    const known = powers.frames
      .all()
      .filter((frame) => frame === powers.top || (frame.world?.read && powers.mayRead(frame)));
    for (const frame of known.slice(0, MAX_WATCHED_FRAMES)) action.watch(frame);
    try {
      await perform(action);
      action.unshieldAll();
      if (!action.verify) action.noteArrival();
      const followed = await action.follow();
      const setback = await action.setback();
      const lines = [powers.ledger.did ?? "", action.advice ?? "", ...followed];
      return { lines, data: setback ? { setback } : action.isSaving ? { isSaving: true } : undefined };
    } catch (error) {
      return action.explain(error);
    } finally {
      action.end();
    }
  }

  get navigated(): boolean {
    return this.powers.top.pending !== undefined || this.powers.top.world !== this.startWorld;
  }

  /** Also true before the browser has begun the navigation that the page asked for. */
  get isLeaving(): boolean {
    return this.navigated || this.effects.navigationRequested;
  }

  /** Changes in this frame are reported. The call is not awaited: later ones queue behind it. */
  watch(frame: Frame): void {
    if (this.watched.has(frame)) return;
    this.watched.set(frame, frame.world);
    void dropFailure(this.powers.page(frame).beginAction(frame.world?.watched));
    if (frame.world) frame.world.watched = true;
  }

  /** Makes every other frame swallow the input, wherever the page may move them. */
  async shieldAllBut(...targets: Frame[]): Promise<void> {
    const { powers } = this;
    for (const target of targets) this.shielded.add(target);
    const others = powers.frames.all().filter((frame) => !targets.includes(frame) && frame.world && !frame.pending);
    await Promise.all(
      others.map((frame) => {
        this.shielded.add(frame);
        return askFrame(this.powers, frame, () => powers.housekeeping(frame).shield(), SHIELD_WAIT_MS);
      }),
    );
  }

  /** Lowers a frame's input filter and gives what it saw; undefined if the document is being left. */
  async inputReport(frame: Frame, isLastInput = false): Promise<InputReport | undefined> {
    const { powers } = this;
    this.shielded.delete(frame);
    const askedAtMs = powers.progress.now();
    const report = await unlessLeaving(powers, frame, powers.housekeeping(frame).unshield(isLastInput), REPORT_WAIT_MS);
    this.earlyPulse = report?.pulse && { frame, pulse: report.pulse, askedAtMs };
    powers.noteCopy(report?.copied);
    return report;
  }

  /** Whether input that missed its frame was swallowed by another. */
  async strayedElsewhere(): Promise<boolean> {
    const reports = await Promise.all(
      [...this.shielded].filter((frame) => !frame.world?.stuck).map((frame) => this.inputReport(frame)),
    );
    return reports.some((report) => report?.swallowed);
  }

  private unshieldAll(): void {
    for (const frame of this.shielded) void this.powers.housekeeping(frame).unshield();
    this.shielded.clear();
  }

  private liveFrames(): Frame[] {
    const isLive = (frame: Frame): boolean =>
      frame.world !== undefined && !frame.world.stuck && !frame.pending && this.powers.mayRead(frame);
    return [...this.watched].flatMap(([frame, world]) =>
      isLive(frame) && (world ?? frame.world) === frame.world ? frame : [],
    );
  }

  private noteArrival(): void {
    const { ledger } = this.powers;
    ledger.arrived(this.did);
    if (this.remarks.length > 0) ledger.arrived([ledger.did, ...this.remarks].join(" "));
  }

  private async follow(): Promise<Line[]> {
    const { powers, effects } = this;
    const isOver = (): boolean => this.navigated || effects.any;
    const settled = await settle(powers, () => this.liveFrames(), {
      ...this.wait,
      placeholderMs: PLACEHOLDER_MS,
      savingMs: powers.isLastStep ? undefined : Math.min(SAVING_MS, powers.progress.remainingMs() / 2),
      early: this.earlyPulse,
      isOver,
    });
    this.isSaving = settled.isSaving;
    if (effects.navigationRequested)
      await powers.progress.until(() => this.navigated || powers.top.url !== this.startUrl, NAVIGATION_START_MS);
    if (this.navigated) {
      this.noteArrival();
      // It may yet turn out to be a download, or a response with no content.
      const arrival = await this.arrival();
      if (arrival !== undefined) return this.withWayThere(arrival);
    }
    await this.verify?.();
    this.noteArrival();
    const replaced = [...this.startLoads].flatMap(([frame, load]) => (latestLoadOf(frame) === load ? [] : frame));
    const changes = await describeChanges(powers, {
      frames: this.liveFrames(),
      watched: [...this.watched.keys()],
      replaced,
      settled,
      routed: powers.top.url !== this.startUrl,
    });
    if (this.navigated) return this.withWayThere(await arrive(powers));
    this.watched.clear();
    this.invalidFields = changes.invalid;
    this.shownError = changes.error;
    for (const frame of changes.loading) effects.awaitFrame(frame);
    const shown = [...changes.invalid, ...changes.lines];
    const beyond = [...(await effects.lines()), ...effects.requestLines()];
    const isRenamed = powers.top.url !== this.startUrl || powers.top.title !== this.startTitle;
    if (shown.length > 0 || isRenamed || this.wait.patienceMs === 0) return [...beyond, ...shown];
    // What shows in no line is often only the start, such as a button that looks busy.
    effects.awaitSign();
    // A later step of a batch outdates how things look.
    const faint =
      powers.isLastStep || changes.faint.length === 0
        ? changes.faint
        : [{ shown: changes.faint, notices: [], changes: [] }];
    if (beyond.length > 0) return [...beyond, ...faint];
    const answered = effects.answeredRequestLines();
    if (changes.faint.length > 0) return [...answered, ...faint];
    if (answered.length > 0) return [...answered, "The page shows nothing new yet."];
    return [changes.ticked ? "Nothing changed yet, but for what changes by itself." : NOTHING_YET];
  }

  private async withWayThere(arrival: Line[]): Promise<Line[]> {
    return [...(await this.effects.lines()), ...this.effects.failedWriteLines(), ...arrival];
  }

  private async setback(): Promise<Setback | undefined> {
    const [invalid] = this.invalidFields;
    if (invalid) return { by: "form", line: invalid };
    const failure = this.navigated ? httpFailure(this.powers) : this.effects.failedWrite();
    if (failure) return { by: "server", line: failure };
    // Many sites refuse a form with a page that says so. An agent reads that for itself.
    const { powers } = this;
    if (powers.repliesToAgent || !powers.requests.seen().some(({ method }) => method !== "GET")) return undefined;
    const error =
      this.navigated && !powers.top.pending ? await dropFailure(powers.page().findError()) : this.shownError;
    return error ? { by: "message", line: error } : undefined;
  }

  private async arrival(): Promise<Line[] | undefined> {
    const { powers } = this;
    await powers.untilLoaded(() => !powers.top.pending, NAVIGATION_START_MS * 5);
    return this.navigated ? arrive(powers) : undefined;
  }

  /** An action that opens a dialog has succeeded. One that is cut short says how far it came. */
  private explain(error: unknown): ActionOutcome {
    if (!(error instanceof ToolError && error.code === "dialog_open")) throw error;
    const { ledger } = this.powers;
    const did = ledger.did ?? ledger.sentSoFar?.did ?? this.did;
    if (!did) throw error;
    if (!ledger.did && ledger.sentSoFar?.partial) throw error.withCause(`${did} ${error.explanation.cause}`);
    this.watched.clear();
    return { lines: [did, answerIt(`Open ${this.powers.describeDialog() ?? "dialog"}`)] };
  }

  private end(): void {
    this.unshieldAll();
    this.effects.end();
    for (const frame of this.watched.keys()) void this.powers.housekeeping(frame).leaveAction();
  }
}

import { ToolError } from "@hermes-tabs/shared-protocol";
import type { InputReport } from "../../../page/acting/input-filter.ts";
import { ignoreFailure } from "../../base/waiting.ts";
import type { Frame, World } from "../../browser/frame.ts";
import { housekeeping } from "../../browser/page-call.ts";
import type { Outcome } from "../../gate/handler.ts";
import type { Visit } from "../../gate/visit.ts";
import { askFrame, unlessLeaving } from "../reading/frame-calls.ts";
import { arrive, httpFailure } from "./arrival.ts";
import { describeChanges } from "./changes.ts";
import { type SettleOptions, settle } from "./settle.ts";
import { SideEffects } from "./side-effects.ts";

/** How long an action that changed nothing at once waits before it says so. */
const PATIENCE_MS = 150;
const NAVIGATION_START_MS = 200;
const SHIELD_WAIT_MS = 500;
const REPORT_WAIT_MS = 5_000;
const MAX_WATCHED_FRAMES = 6;

export interface ActionOutcome extends Outcome {
  /** The input arrived, but the page or its server turned it down. The text says so too. */
  setback?: { by: "form" | "server"; line: string };
}

/** One action on a page: watch, send the input once, settle, and say what followed. */
export class Action {
  readonly effects: SideEffects;
  wait: Pick<SettleOptions, "patienceMs" | "awaits"> = { patienceMs: PATIENCE_MS };
  /** How much longer to wait for the server's answer to a write, where no agent will read that it is still out. */
  writePatienceMs = 0;
  /** Runs when the page has settled, to check or reword what was done. */
  verify: (() => Promise<void>) | undefined;
  /** What the input sent so far has done, and whether that is all that was asked. */
  progress = { did: "", complete: false };
  private invalidFields: string[] = [];
  private readonly watched = new Map<Frame, World | undefined>();
  private readonly shielded = new Set<Frame>();
  private readonly startWorld: World | undefined;
  private readonly startUrl: string;

  private constructor(readonly visit: Visit) {
    this.effects = new SideEffects(visit);
    this.startWorld = visit.top.world;
    this.startUrl = visit.top.url;
  }

  /** `resumes` carries on the watch of an action that a dialog interrupted. */
  static async run(visit: Visit, perform: (action: Action) => Promise<void>, resumes = false): Promise<ActionOutcome> {
    const action = new Action(visit);
    const known = visit.tab.frames
      .all()
      .filter((frame) => frame === visit.top || (frame.world?.read && visit.mayRead(frame)));
    for (const frame of known.slice(0, MAX_WATCHED_FRAMES)) action.watch(frame, resumes);
    try {
      await perform(action);
      action.unshieldAll();
      if (!action.verify) visit.call.did = action.progress.did;
      const followed = await action.follow();
      return { text: [action.progress.did, ...followed].join("\n"), setback: action.setback() };
    } catch (error) {
      return action.explain(error);
    } finally {
      action.end();
    }
  }

  get navigated(): boolean {
    return this.visit.top.pending !== undefined || this.visit.top.world !== this.startWorld;
  }

  /** Changes in this frame are reported. The call is not awaited: later ones queue behind it. */
  watch(frame: Frame, resumes = false): void {
    if (this.watched.has(frame)) return;
    this.watched.set(frame, frame.world);
    void ignoreFailure(this.visit.page(frame).beginAction(resumes));
  }

  /** Says what the input that goes out next will have done, as a dialog or a navigation can cut off the answer. */
  sending(did: string, complete = true): void {
    this.visit.tab.requests.watch();
    this.progress = { did, complete };
  }

  /** Makes every other frame swallow the input, wherever the page may move them. */
  async shieldAllBut(...targets: Frame[]): Promise<void> {
    const { tab } = this.visit;
    for (const target of targets) this.shielded.add(target);
    const others = tab.frames.all().filter((frame) => !targets.includes(frame) && frame.world && !frame.pending);
    await Promise.all(
      others.map((frame) => {
        this.shielded.add(frame);
        return askFrame(this.visit, frame, () => housekeeping(tab, frame).shield(), SHIELD_WAIT_MS);
      }),
    );
  }

  /** Lowers a frame's guard and gives what it saw; undefined if the document is being left. */
  guardReport(frame: Frame): Promise<InputReport | undefined> {
    this.shielded.delete(frame);
    return unlessLeaving(this.visit, frame, housekeeping(this.visit.tab, frame).unshield(), REPORT_WAIT_MS);
  }

  /** Whether input that missed its frame was swallowed by another. */
  async strayedElsewhere(): Promise<boolean> {
    const reports = await Promise.all(
      [...this.shielded].filter((frame) => !frame.world?.stuck).map((frame) => this.guardReport(frame)),
    );
    return reports.some((report) => report?.swallowed);
  }

  private unshieldAll(): void {
    for (const frame of this.shielded) void housekeeping(this.visit.tab, frame).unshield();
    this.shielded.clear();
  }

  private liveFrames(): Frame[] {
    const isLive = (frame: Frame): boolean =>
      frame.world !== undefined && !frame.world.stuck && !frame.pending && this.visit.mayRead(frame);
    return [...this.watched].flatMap(([frame, world]) =>
      isLive(frame) && (world ?? frame.world) === frame.world ? frame : [],
    );
  }

  private async follow(): Promise<string[]> {
    const { visit, effects } = this;
    const isOver = (): boolean => this.navigated || effects.any;
    const settled = await settle(visit, () => this.liveFrames(), { ...this.wait, isOver });
    if (this.writePatienceMs > 0) await visit.until(() => isOver() || !effects.awaitsWrite, this.writePatienceMs);
    if (effects.navigationRequested)
      await visit.until(() => this.navigated || visit.top.url !== this.startUrl, NAVIGATION_START_MS);
    if (this.navigated) {
      visit.call.did = this.progress.did;
      // It may yet turn out to be a download, or a response with no content.
      const arrival = await this.arrival();
      if (arrival !== undefined) return [...(await effects.lines()), arrival];
    }
    await this.verify?.();
    visit.call.did = this.progress.did;
    const replaced = [...this.watched].flatMap(([frame, world]) =>
      frame.parent && world && (frame.pending || (frame.world && frame.world !== world)) ? frame : [],
    );
    const changes = await describeChanges(visit, {
      frames: this.liveFrames(),
      replaced,
      settled,
      routed: visit.top.url !== this.startUrl,
    });
    if (this.navigated) return [...(await effects.lines()), await arrive(visit)];
    this.watched.clear();
    this.invalidFields = changes.invalid;
    const lines = [...(await effects.lines()), ...effects.requestLines(), ...changes.invalid, ...changes.lines];
    return lines.length > 0 || visit.top.url !== this.startUrl || this.wait.patienceMs === 0
      ? lines
      : ["Nothing changed."];
  }

  private setback(): ActionOutcome["setback"] {
    const [invalid] = this.invalidFields;
    if (invalid) return { by: "form", line: invalid };
    const failure = this.navigated ? httpFailure(this.visit) : this.effects.refusedWrite();
    return failure ? { by: "server", line: failure } : undefined;
  }

  private async arrival(): Promise<string | undefined> {
    const { visit } = this;
    await visit.until(() => !visit.top.pending, NAVIGATION_START_MS * 5);
    return this.navigated ? arrive(visit) : undefined;
  }

  /** An action that opens a dialog has succeeded. One that is cut short says how far it came. */
  private explain(error: unknown): Outcome {
    const { did, complete } = this.progress;
    if (!(error instanceof ToolError) || !did) throw error;
    if (error.code === "dialog_open" && complete) {
      this.watched.clear();
      return { text: `${did}\nOpen ${this.visit.describeDialog() ?? "dialog"}: answer it with handle_dialog.` };
    }
    throw error.code === "dialog_open" ? error.withCause(`${did} ${error.explanation.cause}`) : error;
  }

  private end(): void {
    this.unshieldAll();
    this.effects.end();
    for (const frame of this.watched.keys()) void housekeeping(this.visit.tab, frame).dropAction(false);
  }
}

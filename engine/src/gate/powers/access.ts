import { advise, type Explanation, parseUrl, shorten, ToolError } from "@hermes-tabs/shared-protocol";
import type { Host } from "../../base/ports.ts";
import type { Progress } from "../../base/progress.ts";
import { TIMED_OUT } from "../../base/waiting.ts";
import type { Command, ParamsOf, ResultOf } from "../../browser/cdp.ts";
import { describeDialog, dialogOpen } from "../../browser/dialogs.ts";
import { openEnvelope } from "../../browser/envelope.ts";
import type { Frame, World } from "../../browser/frame.ts";
import { callPage, createWorld, housekeeping } from "../../browser/page-call.ts";
import { explainStop, PRINT_PREVIEW } from "../../browser/surface-wording.ts";
import type { Tab } from "../../browser/tab.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Copies } from "../../state/copies.ts";
import type { Refs } from "../../state/refs.ts";
import type { TypedSecrets } from "../../state/typed-secrets.ts";
import type { HandOvers } from "../hand-overs.ts";
import type { Intent } from "../ledger.ts";
import type { Meanwhile } from "../news/meanwhile.ts";
import type { Meanwhiles } from "../news/meanwhiles.ts";
import type { Permit } from "../permit.ts";
import type { PersonsPause } from "../persons-pause.ts";
import type { Checkpoint } from "../privacy/checkpoint.ts";
import type { Privacy } from "../privacy/privacy.ts";
import type { Rules } from "../rules.ts";
import type { Sightings } from "../sightings.ts";
import type { Step } from "../step.ts";
import type { WriteGuard } from "../write-guard.ts";
import { Turns } from "./turns.ts";

/** What the powers are made from. None of it leaves the gate. */
export interface PowerParts extends Rules {
  host: Host;
  tabs: TabKeeper;
  refs: Refs;
  sightings: Sightings;
  copies: Copies;
  handOvers: HandOvers;
  pause: PersonsPause;
  meanwhiles: Meanwhiles;
  writeGuard: WriteGuard;
  privacy: Privacy;
  typedSecrets: TypedSecrets;
}

/** How long a page may leave a command unanswered before it counts as stuck. */
const PAGE_TIMEOUT_MS = 15_000;
const PRINTING_TIMEOUT_MS = 2_000;
const ANNOUNCE_AGAIN_MS = 1_000;
const RELOAD = advise`Call again later, or use ${"navigate"} with url "reload".`;

/** One step's line to one tab. Only the powers hold it, and each passes on what its effect allows. */
export class Access {
  readonly permit: Permit;
  /** Its waits also end at a dialog, a crash or a lost debugger. */
  readonly progress: Progress;
  readonly turns: Turns;
  /** The person has let this step at their clipboard. */
  clipboardAllowed = false;
  /** Hears of each intent before its input is sent. */
  onIntent: (intent: Intent) => Promise<void> = async () => {};
  /** The tab was made blank for this step, which adds an entry to its history. */
  wasBlanked = false;
  private announced: { world: World | undefined; atMs: number } | undefined;

  constructor(
    readonly parts: PowerParts,
    readonly step: Step,
    readonly tab: Tab,
  ) {
    this.permit = step.permitFor(tab.tabId);
    this.progress = step.call.progress.interruptedBy({ source: tab.cdp.news, check: () => this.throwIfUnreachable() });
    this.turns = new Turns(tab.person, this.progress, parts.sightings.personsInputsAtLastAction(step.call, tab.tabId));
  }

  get top(): Frame {
    return this.tab.frames.top;
  }

  get hasPerson(): boolean {
    return this.parts.host.person !== undefined;
  }

  get meanwhile(): Meanwhile {
    return this.parts.meanwhiles.of(this.tab);
  }

  get checkpoint(): Checkpoint {
    return this.parts.privacy.checkpointOf(this.tab);
  }

  /** A wait that a held request would block. The person is then asked about that, and the wait begins anew. */
  async awaitDocuments<Value>(
    promise: Promise<Value> | undefined,
    timeoutMs: number,
    isOver: () => boolean = () => false,
  ): Promise<Value | typeof TIMED_OUT> {
    const { checkpoint } = this;
    for (;;) {
      const value = await this.progress.within(promise, timeoutMs, () => checkpoint.needsStep || isOver());
      if (!checkpoint.needsStep) return value;
      await checkpoint.pass(this.step);
    }
  }

  /** A frame inside one that may not be read is left out with it. */
  mayRead(frame: Frame): boolean {
    return frame.lineage().every((each) => this.permit.allows(each.site(), "read"));
  }

  /** The tab shows another page than the caller saw there last, and not by the caller's own doing. */
  isUnseen(): Promise<boolean> {
    return this.parts.sightings.isUnseen(this.step, this.tab, () => this.callFrame(this.top, "viewport", []));
  }

  /** The open dialog in words. The text of one from a frame that may not be read is left out. */
  describeDialog(): string | undefined {
    const dialog = this.tab.dialogs.open;
    if (!dialog) return undefined;
    const frame = this.tab.frames.get(dialog.frameId);
    return frame && this.mayRead(frame) ? describeDialog(dialog) : `${dialog.type} dialog`;
  }

  explainStop(address: string, errorText: string | undefined): Explanation | undefined {
    return explainStop(address, errorText, this.hasPerson);
  }

  intend(intent: Intent): Promise<void> {
    this.tab.requests.watch();
    this.meanwhile.noteInput();
    if (this.step.effect !== "read" && this.step.ledger.mayStartAgain) this.tab.lastActionMs = this.progress.now();
    this.step.ledger.intend(intent);
    return this.onIntent(intent);
  }

  /** Every input goes out right after this, with no wait between. */
  noteSending(): void {
    this.progress.signal.throwIfAborted();
    if (!this.tab.cdp.link) this.throwIfUnreachable();
    if (this.step.ledger.mayStartAgain) this.parts.sightings.noteInput(this.step, this.tab);
    this.tab.person.agentLeads ||= this.step.effect !== "read";
    this.step.ledger.sent();
  }

  /** Sends, unless the page is out of reach, and fails if it stays silent. */
  async answerTo<Value>(command: () => Promise<Value>, isInput = false): Promise<Value> {
    this.progress.signal.throwIfAborted();
    this.throwIfUnreachable();
    if (isInput) this.noteSending();
    const timeoutMs = this.tab.surfaces.has("open", "print") ? PRINTING_TIMEOUT_MS : PAGE_TIMEOUT_MS;
    const answer = await this.awaitDocuments(command(), timeoutMs);
    if (answer === TIMED_OUT) throw this.stuck();
    return answer;
  }

  send<Method extends Command>(
    method: Method,
    params?: ParamsOf<Method>,
    sessionId?: string,
    isInput = false,
  ): Promise<ResultOf<Method>> {
    return this.answerTo(() => this.tab.cdp.send(method, params, sessionId), isInput);
  }

  async untilReady(): Promise<void> {
    if (!(await this.progress.until(() => this.tab.ready, PAGE_TIMEOUT_MS))) throw this.stuck();
  }

  /** The frame's world, once it is certain that the agent may read it. */
  async worldOf(frame: Frame): Promise<World> {
    const world = frame.world ?? (await this.answerTo(() => createWorld(this.tab, frame)));
    if (this.checkpoint.awaitsReport) await this.answerTo(() => this.checkpoint.takeReport());
    for (const each of frame.lineage()) this.permit.check(each.site(), "read");
    return world;
  }

  async callFrame(frame: Frame, name: string, args: unknown[], isInput = false): Promise<unknown> {
    const { tab, top, announced, step } = this;
    const world = await this.worldOf(frame);
    // The overlay is renewed by calls that are made anyway, so that its Stop button does not fade during a long step.
    const nowMs = this.progress.now();
    const announces = !announced || announced.world !== top.world || nowMs - announced.atMs > ANNOUNCE_AGAIN_MS;
    const activity = { label: step.summary, progress: step.call.jobProgress };
    if (announces) this.announced = { world: top.world, atMs: nowMs };
    if (announces && frame !== top) void housekeeping(tab).showActivity(activity);
    const json = await this.answerTo(
      () => callPage(tab, world, name, args, announces && frame === top ? activity : undefined),
      isInput,
    );
    const { refPrefix = "ref_" } = step.call.wording;
    return openEnvelope(json, { refs: this.parts.refs, tabId: tab.tabId, frame, world, refPrefix });
  }

  private throwIfUnreachable(): void {
    const dialog = this.describeDialog();
    if (dialog) throw dialogOpen(dialog);
    if (this.tab.crashed && !this.top.pending) {
      throw new ToolError("debugger_unavailable", {
        cause: "The tab has crashed.",
        next: advise`Use ${"navigate"} with url "reload".`,
      });
    }
    if (!this.tab.cdp.link) {
      throw new ToolError("debugger_unavailable", {
        cause: "The browser took the debugger off the tab.",
        next: "Call again to attach anew.",
      });
    }
  }

  private stuck(): ToolError {
    if (this.tab.surfaces.has("open", "print")) return new ToolError("timeout", PRINT_PREVIEW);
    const { pending } = this.top;
    if (!pending) {
      const cause =
        "The page does not respond: its script is busy, or it shows a dialog or print preview from before the debugger came.";
      return new ToolError("timeout", { cause, next: RELOAD });
    }
    // The browser holds back every command to a page until its navigation has a response.
    const target = this.permit.allows(parseUrl(pending.url), "read") ? shorten(pending.url, 200) : "a page";
    return new ToolError("timeout", {
      cause: `The tab is still waiting for ${target}.`,
      next: advise`Call again later, or ${"navigate"} elsewhere.`,
    });
  }
}

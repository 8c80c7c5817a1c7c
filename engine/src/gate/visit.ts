import { parseUrl, shorten, ToolError } from "@hermes-tabs/shared-protocol";
import { type Envelope, REF_MARK } from "../page/bridge.ts";
import { restrictedUrl } from "../policy/refusals.ts";
import { judgeTyping } from "../policy/typing.ts";
import type { Services } from "../services.ts";
import type { Command, ParamsOf, ResultOf } from "../tab/cdp.ts";
import { describeDialog, dialogOpen } from "../tab/dialogs.ts";
import type { Frame, World } from "../tab/frame.ts";
import {
  callPage,
  createWorld,
  DocumentGone,
  housekeeping,
  type PageActs,
  type PageReads,
  remote,
} from "../tab/page-call.ts";
import type { Tab } from "../tab/tab.ts";
import { TIMED_OUT, within } from "../waiting.ts";
import type { Call } from "./call.ts";
import type { PageEffect, Permit } from "./permit.ts";

type InputCommand = Extract<Command, `Input.${string}`>;

/** The right to act in one document. Each use is judged again at the moment of sending. */
export interface Clearance {
  frame: Frame;
  /** The person was asked, so time has passed. */
  asked: boolean;
  page: PageActs;
  send<Method extends Command>(method: Method, params: ParamsOf<Method>, sessionId?: string): Promise<ResultOf<Method>>;
}

/** How long a page may leave a command unanswered before it counts as stuck. */
const PAGE_TIMEOUT_MS = 15_000;
const FIRST_PARSE_MS = 1_000;
const FIRST_PAINT_MS = 1_000;
const MARKED_ID = new RegExp(`${REF_MARK}(\\d+)`, "g");

/**
 * One step's turn on one tab, and its only way to the page. Reading is judged frame by frame on every call;
 * acting takes a `Clearance`, which only a step with that effect can get.
 */
export class Visit {
  /** All text that this step typed went into fields that are not secret. */
  typedInPlainFields = false;
  /** Set by a workflow's step alone, for its bound secret or its Enter. */
  entersSecretField = false;
  private announced: World | undefined;

  constructor(
    readonly services: Services,
    readonly call: Call,
    readonly permit: Permit,
    readonly tab: Tab,
    readonly effect: PageEffect,
  ) {}

  get top(): Frame {
    return this.tab.frames.top;
  }

  /** Whether the secret-field guard is lifted, which only a workflow or a host without a person can do. */
  get allowsSecrets(): boolean {
    return this.entersSecretField || (this.services.host.allowPasswords === true && !this.services.host.person);
  }

  /** A frame inside one that may not be read is left out with it. */
  mayRead(frame: Frame): boolean {
    return frame.lineage().every((each) => this.permit.allows(each.site(), "read"));
  }

  /** Waits for the page, but not past an abort, a dialog, a crash, a lost debugger or `isOver`. */
  within<Value>(
    promise: Promise<Value> | undefined,
    timeoutMs: number,
    isOver?: () => boolean,
  ): Promise<Value | typeof TIMED_OUT> {
    const check = (): boolean => {
      this.throwIfUnreachable();
      return isOver?.() ?? false;
    };
    return within(promise, { signal: this.call.signal, timeoutMs, news: { source: this.tab.cdp.news, check } });
  }

  /** Tried after each of the tab's events. Gives whether it came true in time. */
  async until(condition: () => boolean, timeoutMs: number): Promise<boolean> {
    await this.within(undefined, timeoutMs, condition);
    return condition();
  }

  async pause(durationMs: number): Promise<void> {
    await this.within(undefined, durationMs);
  }

  /** For commands that change nothing on the page. */
  send<Method extends Exclude<Command, InputCommand>>(
    method: Method,
    params?: ParamsOf<Method>,
    sessionId?: string,
  ): Promise<ResultOf<Method>> {
    return this.answerTo(() => this.tab.cdp.send(method, params, sessionId));
  }

  /** Moving the pointer and turning the wheel count as reading. */
  async movePointer(
    params: Omit<ParamsOf<"Input.dispatchMouseEvent">, "type"> & { type: "mouseMoved" | "mouseWheel" },
  ): Promise<void> {
    await this.answerTo(() => this.tab.cdp.send("Input.dispatchMouseEvent", params));
  }

  page(frame: Frame = this.top): PageReads {
    return remote((name, args) => this.callFrame(frame, name, args));
  }

  /** Waits until the tab shows a document that the agent may read, asking the person if need be. */
  async enter(): Promise<void> {
    if (this.tab.ready) this.permit.checkNotRefused(this.top.site(), "read");
    if (!(await this.until(() => this.tab.ready, PAGE_TIMEOUT_MS))) throw this.stuck();
    // Acting is judged in the frame where it lands, but the tier holds for the whole tab.
    this.permit.checkNotRefused(this.top.site(), this.effect === "read" ? "read" : "script");
    await this.permit.require(this.top.site(), "read", this.effect === "act" ? "act" : "read");
    // A document that came by itself, as in a tab that a page opened, may be half parsed.
    if (!this.top.world) await this.until(() => this.top.world !== undefined, FIRST_PARSE_MS);
    const { world } = this.top;
    if (!world || world.entered) return;
    await this.within(housekeeping(this.tab).whenParsed(), FIRST_PARSE_MS);
    world.entered = true;
  }

  /** A page takes no input before it has painted. */
  async painted(): Promise<void> {
    const { world } = this.top;
    if (!world || world.painted) return;
    await this.within(housekeeping(this.tab).twoFrames(), FIRST_PAINT_MS);
    world.painted = true;
  }

  async clear(frame: Frame): Promise<Clearance> {
    if (this.effect !== "act") throw new Error(`a step that may only ${this.effect} tried to act`);
    const { world } = frame;
    const site = frame.site();
    for (const above of frame.lineage().slice(1)) this.permit.check(above.site(), "read");
    const asked = await this.permit.require(site, "act");
    await this.services.scriptGuard.settled();
    const recheck = (): void => {
      if (frame.world !== world) throw new DocumentGone();
      this.permit.check(frame.site(), "act");
      this.services.tabs.noteInput(this.tab.tabId, this.call.session);
    };
    return {
      frame,
      asked,
      page: remote(async (name, args) => {
        recheck();
        return this.callFrame(frame, name, args, true);
      }),
      send: async (method, params, sessionId) => {
        recheck();
        return this.answerTo(() => this.tab.cdp.send(method, params, sessionId), true);
      },
    };
  }

  /** Throws unless text or keys may go into this element. */
  checkTyping(frame: Frame, { mention, secret }: { mention: string; secret: boolean }): void {
    const [frameUrl, topUrl] = [frame.site(), this.top.site()];
    if (!frameUrl || !topUrl) throw restrictedUrl();
    const target = { mention, secret: secret && !this.allowsSecrets, frameUrl, topUrl };
    const verdict = judgeTyping(target, this.services.settings.current().tier);
    if (verdict.kind === "refuse") throw verdict.error;
  }

  /** The frame's world, once it is certain that the agent may read it. */
  async worldOf(frame: Frame): Promise<World> {
    const world = frame.world ?? (await this.answerTo(() => createWorld(this.tab, frame)));
    for (const each of frame.lineage()) this.permit.check(each.site(), "read");
    return world;
  }

  /** The open dialog in words; a frame that may not be read does not get to speak through it. */
  describeDialog(): string | undefined {
    const dialog = this.tab.dialogs.open;
    if (!dialog) return undefined;
    const frame = this.tab.frames.get(dialog.frameId);
    return frame && this.mayRead(frame) ? describeDialog(dialog) : `${dialog.type} dialog`;
  }

  private async callFrame(frame: Frame, name: string, args: unknown[], acts = false): Promise<unknown> {
    const world = await this.worldOf(frame);
    // The overlay rides on the step's first call to the top document.
    const announces = this.announced !== this.top.world;
    const label = this.permit.purpose.summary ?? null;
    this.announced = this.top.world;
    if (announces && frame !== this.top) void housekeeping(this.tab).showActivity(label);
    const json = await this.answerTo(
      () => callPage(this.tab, world, name, args, announces && frame === this.top ? label : undefined),
      acts,
    );

    const { refs } = this.services;
    const { tabId } = this.tab;
    const { documentId, idCount, title, ...content }: Envelope = JSON.parse(json);
    refs.cover(tabId, documentId, idCount);
    world.documentId = documentId;
    frame.title = title;
    const withRefs = (_: string, value: unknown): unknown =>
      typeof value === "string"
        ? value.replace(MARKED_ID, (_mark, id) => `ref_${refs.refOf({ tabId, documentId, id: Number(id) }) ?? 0}`)
        : value;
    const { value, refusal }: Envelope = json.includes("\\u0001") ? JSON.parse(json, withRefs) : content;
    if (refusal) throw new ToolError(refusal.code, refusal.explanation);
    return value;
  }

  /** Sends, unless the page is out of reach, and fails if it stays silent. */
  async answerTo<Value>(command: () => Promise<Value>, acts = false): Promise<Value> {
    this.call.signal.throwIfAborted();
    this.throwIfUnreachable();
    if (acts) this.call.stage = "sent";
    const answer = await this.within(command(), PAGE_TIMEOUT_MS);
    if (answer === TIMED_OUT) throw this.stuck();
    return answer;
  }

  private throwIfUnreachable(): void {
    const dialog = this.describeDialog();
    if (dialog) throw dialogOpen(dialog);
    if (this.tab.crashed && !this.top.pending) {
      throw new ToolError("debugger_unavailable", {
        cause: "The tab has crashed.",
        next: 'Use navigate with url "reload".',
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
    const { pending } = this.top;
    // The browser holds back every command to a page until its navigation has a response.
    if (pending) {
      const target = this.permit.allows(parseUrl(pending.url), "read") ? shorten(pending.url, 200) : "a page";
      return new ToolError("timeout", {
        cause: `The tab is still waiting for ${target}.`,
        next: "Call again later, or navigate elsewhere.",
      });
    }
    return new ToolError("timeout", {
      cause: "The page does not respond: its script is busy, or it shows a dialog from before the tab was shared.",
      next: 'Call again later, or use navigate with url "reload".',
    });
  }
}

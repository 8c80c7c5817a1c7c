import type { Command, ParamsOf, ResultOf } from "../browser/cdp.ts";
import { openEnvelope } from "../browser/envelope.ts";
import type { Frame, World } from "../browser/frame.ts";
import {
  callPage,
  createWorld,
  DocumentGone,
  housekeeping,
  type PageActs,
  type PageReads,
  remote,
} from "../browser/page-call.ts";
import type { Tab } from "../browser/tab.ts";
import { restrictedUrl } from "../policy/refusals.ts";
import { judgeTyping } from "../policy/typing.ts";
import type { Services } from "../services.ts";
import type { Call } from "./call.ts";
import type { PageEffect, Permit } from "./permit.ts";
import { Turn } from "./turn.ts";

type InputCommand = Extract<Command, `Input.${string}`>;

/** The right to act in one document. Each use is judged again at the moment of sending. */
export interface Clearance {
  frame: Frame;
  /** The person was asked, so time has passed. */
  asked: boolean;
  page: PageActs;
  send<Method extends Command>(method: Method, params: ParamsOf<Method>, sessionId?: string): Promise<ResultOf<Method>>;
}

const FIRST_PARSE_MS = 1_000;
const FIRST_PAINT_MS = 1_000;
const ANNOUNCE_AGAIN_MS = 1_000;

/**
 * A step's only way to the page. Reading is judged frame by frame on every call;
 * acting takes a `Clearance`, which only a step with that effect can get.
 */
export class Visit extends Turn {
  /** All text that this step typed went into fields that are not secret. */
  typedInPlainFields = false;
  /** Set by a workflow's step alone, for its bound secret or its Enter. */
  entersSecretField = false;
  private announced: { world: World | undefined; atMs: number } | undefined;

  constructor(
    readonly services: Services,
    call: Call,
    permit: Permit,
    tab: Tab,
    readonly effect: PageEffect,
  ) {
    super(call, permit, tab);
  }

  /** Whether secret fields are open to all tools, which only a host without a person can allow. */
  get allowsSecrets(): boolean {
    return this.services.host.allowPasswords === true && !this.services.host.person;
  }

  /** A workflow may type into a secret field, but that shows its value to nobody. */
  get typesSecrets(): boolean {
    return this.entersSecretField || this.allowsSecrets;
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
    await this.untilReady();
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
    const target = { mention, secret: secret && !this.typesSecrets, frameUrl, topUrl };
    const verdict = judgeTyping(target, this.services.settings.current().tier);
    if (verdict.kind === "refuse") throw verdict.error;
  }

  /** The frame's world, once it is certain that the agent may read it. */
  async worldOf(frame: Frame): Promise<World> {
    const world = frame.world ?? (await this.answerTo(() => createWorld(this.tab, frame)));
    for (const each of frame.lineage()) this.permit.check(each.site(), "read");
    return world;
  }

  private async callFrame(frame: Frame, name: string, args: unknown[], acts = false): Promise<unknown> {
    const world = await this.worldOf(frame);
    // The overlay rides on the step's first call to the top document, and on later ones, so that Stop does not fade.
    const { announced } = this;
    const announces =
      !announced || announced.world !== this.top.world || Date.now() - announced.atMs > ANNOUNCE_AGAIN_MS;
    const label = this.permit.purpose.summary ?? null;
    if (announces) this.announced = { world: this.top.world, atMs: Date.now() };
    if (announces && frame !== this.top) void housekeeping(this.tab).showActivity(label);
    const json = await this.answerTo(
      () => callPage(this.tab, world, name, args, announces && frame === this.top ? label : undefined),
      acts,
    );
    return openEnvelope(json, { refs: this.services.refs, tabId: this.tab.tabId, frame, world });
  }
}

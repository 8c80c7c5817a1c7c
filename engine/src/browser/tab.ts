import { dropFailure } from "@hermes-tabs/shared-protocol";
import { BAR_BINDING, DOWNLOAD_BINDING, HEARD_BINDING, PERSON_BINDING, type Wish } from "../../common/bridge.ts";
import { SURFACE_BINDING } from "../../common/surfaces.ts";
import type { Clock } from "../base/clock.ts";
import type { CdpPort } from "../base/ports.ts";
import { Queue } from "../base/queue.ts";
import { Emitter } from "../base/waiting.ts";

import { Answers } from "./answers.ts";
import { Cdp } from "./cdp.ts";
import { Dialogs } from "./dialogs.ts";
import { DownloadLog } from "./download-log.ts";
import { FileChoosers } from "./file-choosers.ts";
import { FloodGate } from "./flood-gate.ts";
import { Frames } from "./frames.ts";
import { PageLine } from "./page-line.ts";
import { Pauses } from "./pauses.ts";
import { PersonsInput } from "./persons-input.ts";
import { Requests } from "./requests.ts";
import { Surfaces } from "./surfaces.ts";

export interface PageScript {
  source: string;
  /** Differs between builds, as a world outlives an update of the extension. */
  worldName: string;
}

/** Long enough for a model to think, since sleep blurs the page and so closes its menus. */
const SLEEP_AFTER_MS = 45_000;
/** Letting go takes the browser's debugger notice away. Refs hold, as the page's world stays. */
const DETACH_AFTER_MS = 5 * 60_000;

/** Holding back new frames holds these back too, whatever the filter says, and for good unless they are told to run. */
const WORKER_TYPES = ["worker", "worklet"];

/** One tab under the debugger: attaching, waking, and the state that its events build up. */
export class Tab {
  readonly cdp = new Cdp();

  readonly queue = new Queue();
  readonly dialogs = new Dialogs(this.cdp);
  readonly pageLine: PageLine;
  readonly fileChoosers: FileChoosers;
  readonly pauses: Pauses;
  readonly requests: Requests;
  readonly frames: Frames;
  readonly person: PersonsInput;
  readonly surfaces: Surfaces;
  readonly downloads: DownloadLog;
  readonly answers: Answers;
  /** The person pressed Stop in the page, or Cancel on the debugger notice. */
  readonly stopPressed = new Emitter();
  /** The person asked, in the page, for the window that takes their answer. */
  readonly windowWanted = new Emitter();
  /** The tab has been idle for so long that the debugger is about to let go of it. */
  readonly lettingGo = new Emitter();
  /** A session is being set up, and its page has not yet run. */
  readonly sessionStarted = new Emitter<[sessionId: string | undefined]>();
  /** Features that need the tab's events while it is idle put their name here. */
  readonly holds = new Set<string>();
  /** The top frame and its world are known. */
  ready = false;
  awake = false;
  crashed = false;
  /** When an agent last did more here than look around. */
  lastActionMs = 0;
  /** The tab is with the person. Its console has to be heard and dropped as it comes, or it would be replayed later. */
  isPrivate: () => boolean = () => false;
  private readonly floodGate: FloodGate;
  private readonly sessions = new Set<string | undefined>();
  private attaching: Promise<void> | undefined;
  private cancelIdleWait: (() => void) | undefined;

  constructor(
    readonly tabId: number,
    private readonly port: CdpPort,
    readonly script: PageScript,
    readonly clock: Clock,
  ) {
    const { cdp } = this;
    this.pageLine = new PageLine(cdp, clock);
    this.fileChoosers = new FileChoosers(cdp, clock);
    this.pauses = new Pauses(cdp, clock);
    this.requests = new Requests(cdp, clock);
    this.frames = new Frames(cdp, script.worldName);
    this.person = new PersonsInput(cdp, this.frames, clock);
    this.surfaces = new Surfaces(cdp, this.frames, clock);
    // No word comes of the world's end while the gate is shut. The gate's own listener, which opens it, comes second.
    cdp.on("Page.frameNavigated", ({ frame: { id } }, sessionId) => {
      const frame = this.frames.get(id);
      if (frame && this.floodGate.isShut(sessionId)) frame.world = frame.mainWorld = undefined;
    });
    this.floodGate = new FloodGate(cdp, clock, {
      isIdle: () => this.queue.length === 0 && this.holds.size === 0 && !this.isPrivate(),
      restoreBindings: (sessionId) => void dropFailure(this.addBindings(sessionId)),
    });
    this.answers = new Answers(cdp, this.frames);
    this.downloads = new DownloadLog(cdp, this.frames);
    cdp.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
      if (WORKER_TYPES.includes(targetInfo.type)) cdp.post("Runtime.runIfWaitingForDebugger", undefined, sessionId);
      else void dropFailure(this.setUp(sessionId));
    });
    cdp.on("Target.detachedFromTarget", ({ sessionId }) => this.sessions.delete(sessionId));
    cdp.on("Runtime.bindingCalled", ({ name, payload }) => {
      const pressed = payload === ("showWindow" satisfies Wish) ? this.windowWanted : this.stopPressed;
      if (name === BAR_BINDING) pressed.emit();
    });
    cdp.on("Inspector.targetCrashed", (_, sessionId) => {
      this.crashed ||= sessionId === undefined;
    });
    this.frames.committed.on(() => {
      this.crashed = false;
      this.ready = true;
    });
  }

  /** Resolves once commands can be sent. The page itself may not answer yet: see `ready`. */
  attach(): Promise<void> {
    this.attaching ??= this.connect().catch((error: unknown) => {
      this.attaching = undefined;
      throw error;
    });
    return this.attaching;
  }

  async detach(): Promise<void> {
    await dropFailure(this.attaching);
    const { link } = this.cdp;
    this.onDetached();
    await link?.detach();
  }

  /** A hidden tab paints nothing and drops input. Emulated focus and a tiny screencast make it run as if in front. */
  wake(): void {
    this.cancelIdleWait?.();
    this.floodGate.open();
    for (const sessionId of this.sessions) this.surfaces.standIn(sessionId);
    if (this.awake) return;
    this.awake = true;
    for (const frame of this.frames.all()) if (frame.world) frame.world.painted = false;
    this.cdp.post("Emulation.setFocusEmulationEnabled", { enabled: true });
    this.cdp.post("Page.startScreencast", { format: "jpeg", maxWidth: 16, maxHeight: 16 });
    for (const sessionId of this.sessions) this.followRequests(sessionId);
  }

  /** Called when a call has ended. An awake page that animates costs a third of a core. */
  rest(): void {
    if (!this.attaching) return;
    this.afterIdle(SLEEP_AFTER_MS, () => {
      this.sleep();
      this.afterIdle(DETACH_AFTER_MS, () => {
        this.lettingGo.emit();
        void this.detach();
      });
    });
  }

  private afterIdle(delayMs: number, then: () => void): void {
    this.cancelIdleWait?.();
    this.cancelIdleWait = this.clock.after(delayMs, () => {
      const needed = this.queue.length > 0 || this.dialogs.open || (this.holds.size > 0 && !this.awake);
      if (needed) this.afterIdle(delayMs, then);
      else then();
    });
  }

  private sleep(): void {
    this.awake = false;
    this.surfaces.leaveToPerson();
    this.cdp.post("Emulation.setFocusEmulationEnabled", { enabled: false });
    this.cdp.post("Page.stopScreencast");
    if (this.holds.size > 0) return;
    for (const sessionId of this.sessions) this.cdp.post("Network.disable", undefined, sessionId);
  }

  private followRequests(sessionId: string | undefined): void {
    const noBodies = { maxTotalBufferSize: 0, maxResourceBufferSize: 0, maxPostDataSize: 1 };
    this.cdp.post("Network.enable", noBodies, sessionId);
  }

  private async connect(): Promise<void> {
    this.frames.reset();
    this.cdp.link = await this.port.attach(this.tabId, {
      event: (method, params, sessionId) => this.cdp.receive(method, params, sessionId),
      detached: (reason) => {
        if (reason === "cancelled") this.stopPressed.emit();
        this.onDetached();
      },
    });
    // A session that outlived the last worker announces its worlds and frames only if switched off and on.
    this.cdp.post("Runtime.disable");
    this.cdp.post("Target.setAutoAttach", { autoAttach: false, waitForDebuggerOnStart: false, flatten: true });
    this.cdp.post("Inspector.enable");
    void dropFailure(
      this.setUp(undefined).then(() => {
        this.ready = this.cdp.link !== undefined;
        this.cdp.news.emit();
      }),
    );
  }

  private addBindings(sessionId: string | undefined): Promise<unknown> {
    const executionContextName = this.script.worldName;
    return Promise.all(
      [BAR_BINDING, DOWNLOAD_BINDING, HEARD_BINDING, PERSON_BINDING, SURFACE_BINDING].map((name) =>
        this.cdp.send("Runtime.addBinding", { name, executionContextName }, sessionId),
      ),
    );
  }

  /** The commands go out together, and the last one lets a new frame run. */
  private async setUp(sessionId: string | undefined): Promise<void> {
    const { cdp } = this;
    const { source, worldName } = this.script;
    this.sessions.add(sessionId);
    if (this.awake || this.holds.size > 0) this.followRequests(sessionId);
    const childTargets = {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter: ["iframe", ...WORKER_TYPES].map((type) => ({ type })),
    };
    const commands = [
      cdp.send("Page.enable", undefined, sessionId),
      this.frames.sync(sessionId),
      cdp.send("Runtime.enable", undefined, sessionId),
      this.addBindings(sessionId),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source, worldName, runImmediately: true }, sessionId),
      cdp.send("Target.setAutoAttach", childTargets, sessionId),
    ];
    if (this.awake) this.surfaces.standIn(sessionId);
    this.sessionStarted.emit(sessionId);
    await Promise.all([...commands, cdp.send("Runtime.runIfWaitingForDebugger", undefined, sessionId)]);
  }

  private onDetached(): void {
    this.cancelIdleWait?.();
    this.cdp.link = this.attaching = this.dialogs.open = undefined;
    this.ready = this.awake = this.crashed = false;
    this.sessions.clear();
    this.surfaces.onDetached();
    this.floodGate.reset();
    this.cdp.news.emit();
  }
}

import {
  dropFailure,
  parseMessage,
  type SeenStep,
  type Sequel,
  seenStepSchema,
  sequelSchema,
  shorten,
} from "@hermes-tabs/shared-protocol";
import { BRIDGE_NAME, STEP_BINDING } from "../../common/bridge.ts";
import { within } from "../base/waiting.ts";
import { discover } from "../browser/discovery.ts";
import type { Frame } from "../browser/frame.ts";
import type { Inquirer } from "../browser/inquiry.ts";
import { createWorld, housekeeping } from "../browser/page-call.ts";
import type { Tab } from "../browser/tab.ts";
import { originOf, withoutQuery } from "../policy/urls.ts";
import { followWrites } from "./writes.ts";

const HOLD = "recording";
const ATTACH_LIMIT_MS = 10_000;
const MAX_QUESTION_CHARS = 300;
const DISARM_LIMIT_MS = 2_000;

/** The recorder in all frames of one tab. It grants nothing, so a tab of the person's stays out of the agents' reach. */
export class RecordedTab {
  private readonly cleanUps: (() => void)[] = [];
  /** The page, and not the person, asked for the navigation under way. */
  private pageNavigates = false;
  /** Back or Forward within one document, which no recorded click stands for. */
  private movesInHistory = false;
  private url = "";
  /** What the open dialog asks. */
  private question = "";
  /** The address that a load began with. A redirect on the way may sign in or choose an account. */
  private asked: { loaderId: string; url: string } | undefined;

  constructor(
    readonly tab: Tab,
    private readonly report: (step: SeenStep, frame: Frame) => void,
    private readonly reportSequel: (sequel: Sequel, frame: Frame) => void,
  ) {}

  async start(): Promise<void> {
    const { tab } = this;
    tab.holds.add(HOLD);
    await tab.attach();
    await within(tab.clock, undefined, {
      timeoutMs: ATTACH_LIMIT_MS,
      news: { source: tab.cdp.news, check: () => tab.ready },
    });
    this.url = tab.frames.top.url;
    this.listen();
    const sessions = new Set(tab.frames.all().map((frame) => frame.sessionId));
    const installing = Promise.all([...sessions].map((sessionId) => dropFailure(this.install(sessionId))));
    await within(
      tab.clock,
      installing.then(() => Promise.all([this.renew(), this.findClosedRoots()])),
      { timeoutMs: ATTACH_LIMIT_MS },
    );
  }

  async renew(): Promise<void> {
    const { tab } = this;
    const armed = tab.frames.all().map((frame) => housekeeping(tab, frame).armRecorder());
    await Promise.all([...armed, housekeeping(tab).showNotice({ kind: "recording" })]);
  }

  /** Once this resolves, every step has been reported. */
  async stop(): Promise<void> {
    const { tab } = this;
    const disarmed = tab.frames.all().map((frame) => housekeeping(tab, frame).disarmRecorder());
    await within(tab.clock, Promise.all(disarmed), { timeoutMs: DISARM_LIMIT_MS });
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    tab.holds.delete(HOLD);
  }

  private listen(): void {
    const { cdp, frames, sessionStarted } = this.tab;
    this.cleanUps.push(
      sessionStarted.on((sessionId) => void dropFailure(this.install(sessionId))),
      cdp.on("Runtime.bindingCalled", ({ name, payload, executionContextId }, sessionId) => {
        const frame = frames
          .all()
          .find(({ world }) => world?.contextId === executionContextId && world.sessionId === sessionId);
        if (name === STEP_BINDING && frame) this.onStep(payload, frame);
      }),
      cdp.on("Page.frameRequestedNavigation", ({ frameId, disposition }) => {
        this.pageNavigates ||= frameId === frames.top.id && disposition === "currentTab";
      }),
      cdp.on("Page.downloadWillBegin", () => {
        this.pageNavigates = false;
        this.reportSequel({ download: true }, frames.top);
      }),
      ...followWrites(cdp, (write, frameId) => this.reportSequel({ write }, frames.get(frameId) ?? frames.top)),
      cdp.on("Page.frameStartedNavigating", ({ navigationType, frameId, loaderId, url }) => {
        if (frameId === frames.top.id && loaderId !== this.asked?.loaderId) this.asked = { loaderId, url };
        this.movesInHistory = navigationType === "historySameDocument";
      }),
      frames.committed.on(() => {
        this.onNavigated(this.pageNavigates);
        this.pageNavigates = false;
      }),
      cdp.on(
        "Page.navigatedWithinDocument",
        () => frames.top.url !== this.url && this.onNavigated(!this.movesInHistory),
      ),
      cdp.on("Page.domContentEventFired", () => void Promise.all([this.renew(), this.findClosedRoots()])),
      cdp.on("Page.javascriptDialogOpening", ({ message }) => {
        this.question = message;
      }),
      cdp.on("Page.javascriptDialogClosed", ({ result, userInput, frameId }) =>
        this.onDialogClosed(result, userInput, frames.get(frameId) ?? frames.top),
      ),
    );
  }

  /** Each new document records from its first moment. */
  private async install(sessionId: string | undefined): Promise<void> {
    const { cdp, script } = this.tab;
    const { worldName } = script;
    const source = `${BRIDGE_NAME}.call(["armRecorder", []])`;
    const [, { identifier }] = await Promise.all([
      cdp.send("Runtime.addBinding", { name: STEP_BINDING, executionContextName: worldName }, sessionId),
      cdp.send("Page.addScriptToEvaluateOnNewDocument", { source, worldName }, sessionId),
    ]);
    const remove = (): void => cdp.post("Page.removeScriptToEvaluateOnNewDocument", { identifier }, sessionId);
    // A busy page may answer only after the recording has ended.
    if (this.tab.holds.has(HOLD)) this.cleanUps.push(remove);
    else remove();
  }

  private async findClosedRoots(): Promise<void> {
    const { tab } = this;
    const inquirer: Inquirer = {
      tab,
      send: (method, params, sessionId) => tab.cdp.send(method, params, sessionId),
      answerTo: (command) => command(),
      worldOf: async (frame) => frame.world ?? createWorld(tab, frame),
    };
    await Promise.all(tab.frames.all().map((frame) => dropFailure(discover(inquirer, frame, "document"))));
  }

  private onStep(payload: string, frame: Frame): void {
    const step = parseMessage(seenStepSchema, payload);
    const site = frame.site();
    if (!site) return;
    if (!step) return void this.reportSequel({ message: parseMessage(sequelSchema, payload)?.message }, frame);
    this.report({ ...step, origin: originOf(site), frame: frame.parent && withoutQuery(frame.url) }, frame);
    if (step.type === "click") void this.findClosedRoots();
  }

  private onDialogClosed(accept: boolean, answer: string, frame: Frame): void {
    const site = frame.site();
    const name = shorten(this.question, MAX_QUESTION_CHARS);
    const answered = accept && answer ? { name, value: answer, origin: site && originOf(site) } : {};
    this.report({ type: "dialog", accept, ...answered }, frame);
  }

  private onNavigated(caused: boolean): void {
    const { top } = this.tab.frames;
    this.url = top.url;
    this.movesInHistory = false;
    const asked = !caused && this.asked?.loaderId === top.loaderId ? this.asked.url : undefined;
    this.asked = undefined;
    const landed = asked !== undefined && asked !== top.url ? withoutQuery(top.url) : undefined;
    this.report({ type: "navigate", url: asked ?? top.url, landed, caused }, top);
  }
}

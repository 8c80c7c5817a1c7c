import {
  type Advice,
  advise,
  dropFailure,
  getPageText,
  joinAdvice,
  keepNewest,
  type Line,
  noticesAmong,
  readPage,
  type View,
  wordLines,
} from "@hermes-tabs/shared-protocol";
import type { LateChanges } from "../../../page/api.ts";
import type { TabDownload } from "../../browser/download-log.ts";
import { openEnvelope } from "../../browser/envelope.ts";
import type { Frame, World } from "../../browser/frame.ts";
import { callPage, housekeeping } from "../../browser/page-call.ts";
import { hasFailed, type PageRequest } from "../../browser/requests.ts";
import type { Tab } from "../../browser/tab.ts";
import { originOf } from "../../policy/urls.ts";
import { tellDownloads } from "./downloads.ts";
import type { Onlooker } from "./onlooker.ts";
import { describeRequest, isOwn, MAX_REQUEST_LINES, siteOf } from "./requests.ts";

const MAX_KEPT = 50;
const MAX_LINES = 24;
/** The question went out before the step's own, so only a frame that the step did not need can still be at it. */
const ANSWER_WAIT_MS = 150;
export const MORE_CHANGED = advise`(more changed; ${"read_page"} shows it)`;

interface Found {
  frame: Frame;
  world: World;
  found: LateChanges;
}

function headed(lines: (Advice | string)[]): Line[] {
  return lines.length > 0 ? ["Meanwhile:", ...lines.map((line) => joinAdvice(" ", line))] : [];
}

function viewOf(all: Found[], shown: Line[]): View {
  const changes = all.flatMap(({ found }) => found.changes);
  const notices = [...all.flatMap(({ found }) => found.passed), ...noticesAmong(changes)];
  return { shown, changes, notices, isPartial: all.some(({ found }) => found.incomplete) };
}

/** What has happened in one tab since the last reply about it. The next reply tells it, whatever its tool. */
export class Meanwhile {
  /** The last action showed no change, so even a faint one is news. */
  awaitsSign = false;
  private changes: Found[] = [];
  private readonly questions = new Map<World, Promise<unknown>>();
  /** The frames that the agent knows, each with the document that it had at the last reply. */
  private readonly documents = new Map<Frame, string>();
  /** Those of which a reply has said that they are loading, by id, each with the document that it had then. */
  private readonly loading = new Map<string, string>();
  private readonly replaced = new Set<Frame>();
  private readonly downloads = new Set<TabDownload>();
  private readonly newTabs = new Set<number>();
  /** So that a request that keeps failing is told once for each action. */
  private readonly toldRequests = new Set<string>();

  constructor(private readonly tab: Tab) {
    tab.downloads.changed.on((download) => {
      this.downloads.add(download);
      keepNewest(this.downloads, MAX_KEPT);
    });
  }

  noteNewTab(tabId: number): void {
    this.newTabs.add(tabId);
    keepNewest(this.newTabs, MAX_KEPT);
  }

  noteToldTab(tabId: number): void {
    this.newTabs.delete(tabId);
  }

  /** A reply has said that this frame is loading, so another will say when it is there. */
  follow(frame: Frame): void {
    this.loading.set(frame.id, frame.loaderId);
    keepNewest(this.loading, MAX_KEPT);
  }

  noteInput(): void {
    this.awaitsSign = false;
    this.toldRequests.clear();
  }

  /** For a tab that is the person's for now. Nothing of that time may come out later. */
  forget(): void {
    for (const frame of this.tab.frames.all()) {
      if (!frame.world?.watched) continue;
      frame.world.watched = false;
      void housekeeping(this.tab, frame).endWatch();
    }
    this.changes = [];
    for (const kept of [this.questions, this.documents, this.loading, this.replaced, this.downloads, this.newTabs])
      kept.clear();
    this.tab.requests.forgetUntold();
    this.noteInput();
  }

  /** Called as a step begins. The step does not wait for the answers: its own questions queue behind them. */
  ask(onlooker: Onlooker): void {
    const { tab } = this;
    if (!tab.ready || tab.dialogs.open) return;
    for (const [frame, loaderId] of this.documents) if (frame.loaderId !== loaderId) this.replaced.add(frame);
    for (const frame of tab.frames.all()) {
      const { world } = frame;
      if (!world?.watched || frame.pending || this.questions.has(world) || !onlooker.mayRead(frame)) continue;
      this.questions.set(
        world,
        dropFailure(this.askFrame(onlooker, frame, world)).then(() => this.questions.delete(world)),
      );
    }
    // No action watches what a script does.
    const { world } = onlooker.top;
    if (onlooker.step.effect !== "script" || !world || world.watched) return;
    world.watched = true;
    void housekeeping(tab).watchFromNow();
  }

  /** Called as a step ends. What its own lines have `said` is not said twice. */
  async tell(onlooker: Onlooker, said: Line[]): Promise<Line[]> {
    const { tab } = this;
    const { parts, step } = onlooker;
    tab.requests.unwatch();
    if (this.questions.size > 0 && !tab.dialogs.open)
      await step.call.progress.within(Promise.all(this.questions.values()), ANSWER_WAIT_MS);
    const downloads = await tellDownloads(onlooker, this.downloads);
    // The person may have taken the tab during those waits.
    if (parts.grants.isHandedOver(tab.tabId) || !onlooker.mayRead(onlooker.top)) return [];
    const tabs = [...this.newTabs].filter((tabId) => parts.grants.isUsable(tabId, step.call.session));
    const found = this.changes.splice(0).filter(({ frame }) => onlooker.mayRead(frame));
    const [replaced, changed] = [this.takeReplaced(onlooker), this.wordChanges(onlooker, found, said)];
    const events = [...downloads, ...this.takeRequests(onlooker, replaced.length + changed.length === 0), ...replaced];
    this.downloads.clear();
    this.newTabs.clear();
    // In a batch, what changed is a part of its end state.
    const isInBatch = !step.isFirst || !step.isLast;
    const isBetween = isInBatch && changed.length > 0 && found.every(({ frame, world }) => frame.world === world);
    const news = isBetween ? [...headed(events), viewOf(found, headed(changed))] : headed([...events, ...changed]);
    return [...tabs.map((tabId) => ({ newTab: { tabId } })), ...news];
  }

  /** Not through the step's own page calls, so that an answer that outlasts the step is kept for the next. */
  private async askFrame({ parts, step }: Onlooker, frame: Frame, world: World): Promise<void> {
    const { tab } = this;
    const { refPrefix = "ref_" } = step.call.wording;
    const closely = this.awaitsSign || tab.requests.hasUntold;
    const json = await callPage(tab, world, "collectLateChanges", [closely]);
    const found = openEnvelope(json, {
      refs: parts.refs,
      tabId: tab.tabId,
      frame,
      world,
      refPrefix,
    }) as LateChanges | null;
    if (!found || !this.questions.has(world)) return;
    const faint = this.awaitsSign ? found.looks.faint : [];
    this.changes.push({ frame, world, found: { ...found, looks: { ...found.looks, faint } } });
    keepNewest(this.changes, MAX_KEPT);
    if (found.news.length + found.gone.length + faint.length > 0) this.awaitsSign = false;
  }

  private takeReplaced(onlooker: Onlooker): string[] {
    const { frames } = this.tab;
    for (const [frameId, loaderId] of this.loading) {
      const frame = frames.get(frameId);
      // On its way into another process, a frame is for a moment gone, has no address, or has its old world's site.
      if (!frame?.url || frame.pending || frame.loaderId === loaderId || !onlooker.mayRead(frame)) continue;
      if (frame.world && frame.world.sessionId !== frame.sessionId) continue;
      this.loading.delete(frameId);
      this.replaced.add(frame);
    }
    const lines = [...this.replaced].flatMap((frame) => {
      const isThere = frames.get(frame.id) === frame && !this.loading.has(frame.id);
      const site = isThere && onlooker.mayRead(frame) && frame.site();
      if (!site) return [];
      const what = frame.parent ? `iframe ${originOf(site)}` : "the tab";
      return `${what} ${frame.failed ? "failed to load a page" : "loaded a new page"}`;
    });
    this.replaced.clear();
    this.documents.clear();
    const known = [frames.top, ...frames.all().filter(({ world }) => world?.watched)];
    for (const frame of known) this.documents.set(frame, frame.loaderId);
    return [...new Set(lines)];
  }

  private wordChanges(onlooker: Onlooker, readable: Found[], said: Line[]): (Advice | string)[] {
    const { tool, effect } = onlooker.step;
    const showsPage = tool === readPage || tool === getPageText || effect === "navigate";
    const saidText = readable.length > 0 ? wordLines(said) : "";
    const isSaid = (line: string): boolean => saidText.includes(line);
    const lines = readable.flatMap(({ frame, world, found: { passed, news, gone, looks, changes } }) => {
      if (frame.world !== world) {
        const notices = [...passed, ...noticesAmong(changes)];
        return notices.length > 0 ? ["on the page before:", ...notices] : [];
      }
      return [
        ...passed,
        ...news.flatMap(({ mark, line, remarks }) => (isSaid(line) ? [] : `${mark} ${line}${remarks}`)),
        // A reply that shows the page shows what is gone from it.
        ...(showsPage ? [] : gone),
        ...looks.plain,
        ...looks.faint,
      ];
    });
    const isCut = lines.length > MAX_LINES || readable.some(({ found }) => found.isCut);
    return [...lines.slice(0, MAX_LINES), ...(isCut && !showsPage ? [MORE_CHANGED] : [])];
  }

  private takeRequests(onlooker: Onlooker, showsNothing: boolean): string[] {
    const isNews = (request: PageRequest): boolean => {
      const own = isOwn(onlooker, request);
      // Blockers stop many requests to other sites before they get a status.
      if (hasFailed(request)) return request.toldAsRunning || own || request.status !== undefined;
      if (request.toldAsRunning) return showsNothing || request.method !== "GET";
      return showsNothing && own && this.awaitsSign;
    };
    const ended = this.tab.requests.takeUntold().filter((request) => siteOf(onlooker, request) && isNews(request));
    const lines = [...new Set(ended.map(describeRequest))].filter((line) => !this.toldRequests.has(line));
    for (const line of lines) this.toldRequests.add(line);
    keepNewest(this.toldRequests, MAX_KEPT);
    return lines.slice(0, MAX_REQUEST_LINES);
  }
}

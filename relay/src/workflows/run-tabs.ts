import { setTimeout as pause } from "node:timers/promises";
import { keepNewest, type ListedTab, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { Job } from "../jobs/job.ts";

type Page = NonNullable<ToolReply["page"]>;

const NEW_TAB_WAIT_MS = 5_000;
const NEW_TAB_LOOK_MS = 50;
const MAX_SPARE_TABS = 200;

/** The tabs that finished runs have left, so that a routine that runs all day does not fill the window. */
const spare = new Set<Page & { owner: string }>();
const atWork = new Set<RunTabs>();

/** The tabs of one run, which no other run uses. */
export class RunTabs {
  /** By the numbers that the workflow gives them. */
  readonly ids: Record<string, number>;
  readonly #job: Job;
  readonly #owner: string;
  readonly #pages = new Map<number, Page>();
  /** Ids rise, so a tab that a step has opened is above this one. */
  #newestId = 0;
  #opened: number | undefined;

  constructor(job: Job, ids: Record<string, number>) {
    this.#job = job;
    this.ids = ids;
    this.#owner = JSON.stringify([job.caller.browser, job.caller.session]);
  }

  /** Forgets those of its tabs that are gone, and takes a spare one if it `opens` its first itself. */
  async begin(opens: boolean, opensMore: boolean): Promise<void> {
    const isSpareAtHand = opens && [...spare].some(({ owner }) => owner === this.#owner);
    const needsList = isSpareAtHand || opensMore || Object.keys(this.ids).length > 0;
    const listed = needsList ? await this.#list() : undefined;
    for (const [number, id] of Object.entries(this.ids)) {
      const tab = listed?.find(({ tabId }) => tabId === id);
      if (tab && !this.#isAnothers(id)) this.#pages.set(id, tab);
      else if (listed) delete this.ids[number];
    }
    this.#newestId = Math.max(0, ...(listed ?? []).map(({ tabId }) => tabId));
    for (const tab of spare) {
      if (!opens || this.ids[1] !== undefined || tab.owner !== this.#owner || !listed) continue;
      spare.delete(tab);
      const isUntouched = listed.some(({ tabId, url }) => tabId === tab.tabId && url === tab.url);
      if (isUntouched && !this.#isAnothers(tab.tabId)) this.ids[1] = tab.tabId;
    }
    atWork.add(this);
  }

  /** A run that has failed keeps its tabs, to go on in. */
  end(leavesSpare: boolean): void {
    atWork.delete(this);
    const page = this.pageOf(1);
    if (leavesSpare && page) keepNewest(spare.add({ ...page, owner: this.#owner }), MAX_SPARE_TABS);
  }

  pageOf(number: number): Page | undefined {
    return this.#pages.get(this.ids[number] ?? -1);
  }

  note(number: number, { page, data }: ToolReply): void {
    this.#opened = (data?.newTab as { tabId: number } | undefined)?.tabId ?? this.#opened;
    if (!page) return;
    this.ids[number] = page.tabId;
    this.#pages.set(page.tabId, page);
  }

  /** Gives this number to the tab that a step has opened. */
  async adopt(number: number): Promise<void> {
    const isFree = (id: number): boolean => !Object.values(this.ids).includes(id) && !this.#isAnothers(id);
    for (const startMs = Date.now(); Date.now() - startMs < NEW_TAB_WAIT_MS; await pause(NEW_TAB_LOOK_MS)) {
      this.#job.signal.throwIfAborted();
      const own = (await this.#list())?.filter(({ owner, tabId }) => owner === "agent" && isFree(tabId)) ?? [];
      const opened = own.find(({ tabId }) => tabId === this.#opened) ?? own.find(({ tabId }) => tabId > this.#newestId);
      if (opened) return this.note(number, { text: "", page: opened });
    }
    throw new ToolError("not_actionable", { cause: "No new tab has opened for this step.", next: "Nothing was done." });
  }

  /** Closes the tabs with these numbers, which steps are about to open anew. */
  async close(numbers: number[]): Promise<void> {
    for (const number of numbers) {
      const tabId = this.ids[number];
      delete this.ids[number];
      if (tabId !== undefined) await this.#job.step("tabs_close", { tabId }, { footing: "aside" });
    }
  }

  #isAnothers(id: number): boolean {
    return [...atWork].some((run) => run !== this && run.#owner === this.#owner && Object.values(run.ids).includes(id));
  }

  /** Undefined where the browser does not say. The step that follows then fails with the reason. */
  async #list(): Promise<ListedTab[] | undefined> {
    return (await this.#job.step("tabs_context", {}, { footing: "aside" })).data?.tabs as ListedTab[] | undefined;
  }
}

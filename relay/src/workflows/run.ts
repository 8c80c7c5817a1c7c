import { isLiteralPattern, type PageFacts, ToolError, type ToolReply } from "@hermes-tabs/shared-protocol";
import type { Job } from "../jobs/job.ts";
import type { Workflow } from "./format.ts";
import { logIn } from "./log-in.ts";
import type { Mover, Outcome } from "./mover.ts";
import { expectationOf, type PlannedStep, planRun, type Values } from "./plan.ts";
import type { Runs, StoredRun } from "./stored-run.ts";

/** How a run is to go on. Without any of these, it does nothing twice that may have been saved. */
export interface Resumption {
  again?: boolean;
  skip?: boolean;
  fromStep?: number;
}

/** Where a run has stopped. Without a reply, the step is one to do by hand. */
export interface Halt {
  step: PlannedStep;
  reply?: ToolReply;
}

export interface RunParts {
  workflow: Workflow;
  rows: Values[];
  job: Job;
  mover: Mover;
  runs: Runs;
}

const LOST_ITS_PLACE = "Its page is no longer as the run left it, and to begin anew would send an earlier step twice.";

/** Whether the step could save something, so that it must not be repeated while its fate is unknown. */
function mayWrite({ login, moves: [move] }: PlannedStep, isLast: boolean): boolean {
  if (login || ["navigate", "input", "extract", "save", "manual"].includes(move.type)) return false;
  if (move.type === "click" && move.gesture === "hover") return false;
  const { writes, message } = expectationOf(move) ?? {};
  return writes?.length !== 0 || message !== undefined || isLast;
}

/** Takes a stored run from where it stands to its end, and keeps its file true before and after each step. */
export class Run {
  /** The step with which this call began its present row. */
  begunAt: number;
  readonly firstRow: number;
  /** The rows that this call has done to their end. */
  readonly doneRows: number[] = [];
  /** The row that went on after a step of unknown fate. */
  rowInDoubt: number | undefined;
  /** What there is to say of the present row's steps. */
  remarks: string[] = [];
  last: ToolReply = { text: "" };
  /** A step that is tried again in place falls back on the restart, once. */
  #mayRestart = false;
  #needsRestart = false;
  #document: string | undefined;

  constructor(
    readonly stored: StoredRun,
    private readonly parts: RunParts,
  ) {
    this.begunAt = stored.step;
    this.firstRow = stored.row;
  }

  /** Decides where a stopped run goes on. Nothing is sent. */
  async resume({ again, skip, fromStep }: Resumption): Promise<void> {
    const { stored } = this;
    const where = stored.rowCount === undefined ? "Step" : `In row ${stored.row + 1}, step`;
    const [step] = this.#plan(stored.step);
    if (stored.fate === "unknown" && !again && fromStep !== stored.step) {
      stored.remarks.push(`${where} ${stored.step} was not repeated, and whether it was saved is not known.`);
      this.rowInDoubt = stored.row;
    }
    if (skip) {
      stored.remarks.push(`Row ${stored.row + 1} was left out from step ${stored.step} on.`);
      this.#nextRow();
    } else if (fromStep !== undefined) {
      Object.assign(stored, { step: fromStep, fate: "unsent", restart: undefined, filledIn: undefined });
    } else if (step && (step.moves[0].type === "manual" || (stored.fate === "unknown" && !again))) {
      const url = expectationOf(step.moves[0])?.url;
      const restart = url && isLiteralPattern(url) ? { step: step.next, url } : undefined;
      Object.assign(stored, { step: step.next, fate: "unsent", restart, filledIn: undefined });
      await this.#findPlace(false);
    } else {
      await this.#findPlace(stored.fate !== "unsent" || step?.login !== undefined);
    }
    this.begunAt = stored.step;
  }

  async take(): Promise<Halt | undefined> {
    const { stored, parts } = this;
    while (stored.row < parts.rows.length) {
      const halt = await this.#takeRow();
      if (halt) return halt;
      this.doneRows.push(stored.row);
      this.#nextRow();
      if (stored.row === parts.rows.length) break;
      this.begunAt = 1;
      this.remarks = [];
      await parts.mover.tabs.close(this.#tabsOpenedFrom(1));
    }
    return undefined;
  }

  #plan(fromStep: number): PlannedStep[] {
    const { stored, parts } = this;
    return planRun(parts.workflow, { ...stored.inputs, ...parts.rows[stored.row] }, fromStep);
  }

  #nextRow(): void {
    const { stored } = this;
    Object.assign(stored, { row: stored.row + 1, step: 1, fate: "unsent", restart: undefined, filledIn: undefined });
  }

  /** The numbers of the tabs whose first use is at this step or later. */
  #tabsOpenedFrom(number: number): number[] {
    const tabs = this.parts.workflow.steps.map(({ tab = 1 }) => tab);
    return tabs.filter((tab, index) => tab !== 1 && index >= number - 1 && tabs.indexOf(tab) === index);
  }

  /** Goes on in place only where the page still holds all that was entered. */
  async #findPlace(prefersRestart: boolean): Promise<void> {
    const { stored, parts } = this;
    const [step] = this.#plan(stored.step);
    if (!step || step.moves[0].type === "navigate") return;
    const tabId = stored.tabs[step.tab];
    const place =
      tabId === undefined
        ? undefined
        : await parts.job.step("page_facts", { about: "place", tabId }, { footing: "aside" });
    if (place?.error && !["tab_closed", "not_shared"].includes(place.error))
      throw new ToolError(place.error, { cause: place.text.replace(`${place.error}: `, ""), next: "" });
    const { document } = (place?.data ?? {}) as Partial<PageFacts["place"]>;
    const isInPlace = document !== undefined && (stored.filledIn ?? document) === document;
    this.#needsRestart = stored.restart !== undefined && (prefersRestart || !isInPlace);
    this.#mayRestart = stored.restart !== undefined;
    if (isInPlace || this.#needsRestart) return;
    throw new ToolError("not_actionable", { cause: LOST_ITS_PLACE, next: "" });
  }

  async #restart(): Promise<Halt | undefined> {
    const { stored, parts } = this;
    const { step: number = 1, url } = stored.restart ?? {};
    this.#mayRestart = this.#needsRestart = false;
    Object.assign(stored, { step: number, fate: "fruitless", filledIn: undefined });
    this.begunAt = number;
    const [step] = this.#plan(number);
    const opened = this.#tabsOpenedFrom(number);
    await parts.mover.tabs.close(opened);
    if (!step || url === undefined) return undefined;
    const from = opened.includes(step.tab) ? { ...step, tab: 1 } : step;
    const { reply } = await parts.mover.move(from, { type: "navigate", url });
    return reply.error ? { step, reply } : undefined;
  }

  async #takeRow(): Promise<Halt | undefined> {
    const { stored, parts } = this;
    const unopened = this.#needsRestart ? await this.#restart() : undefined;
    if (unopened) return unopened;
    const steps = this.#plan(stored.step);
    for (const [index, step] of steps.entries()) {
      const [move] = step.moves;
      const isLast = index === steps.length - 1;
      if (move.type === "navigate") stored.restart ??= { step: step.number };
      // The relay may die before it hears what became of the step.
      this.#save(step.number, mayWrite(step, isLast) && !parts.job.signal.aborted ? "unknown" : "unsent");
      if (move.type === "manual") return { step };
      const before = { url: parts.mover.tabs.pageOf(step.tab)?.url, document: this.#document };
      const outcome = step.login
        ? await logIn(parts.mover, step, isLast)
        : await parts.mover.move(step, move, !(move.type === "navigate" && steps[index + 1]?.login));
      const { reply } = outcome;
      if (outcome.remark) this.remarks.push(`Step ${step.number}, the login, ${outcome.remark}.`);
      if (reply.error) {
        const wasSent = reply.fate !== undefined && reply.fate !== "unsent";
        this.#needsRestart = this.#mayRestart && !wasSent && reply.error === "not_actionable";
        if (this.#needsRestart) return this.#takeRow();
        const isInDoubt =
          !outcome.fruitless && !step.login && (stored.fate === "unknown" || (outcome.wrote && move.type !== "input"));
        this.#save(step.number, (!wasSent && "unsent") || (isInDoubt ? "unknown" : "fruitless"));
        return { step, reply };
      }
      this.#mayRestart = false;
      this.last = reply;
      this.#noteDone(step, outcome, before);
    }
    return undefined;
  }

  #noteDone(step: PlannedStep, { wrote, document, reply }: Outcome, before: { url?: string; document?: string }): void {
    const { stored } = this;
    const { type } = step.moves[0];
    const hasMoved = reply.page?.url !== before.url || (before.document !== undefined && document !== before.document);
    this.#document = document;
    if (hasMoved) stored.filledIn = undefined;
    else if (type !== "navigate" && type !== "extract" && type !== "save")
      stored.filledIn = document ?? stored.filledIn;
    if (!wrote || step.login || type === "input") return;
    // After a write in the middle of a page, that page may hold values which no restart would enter again.
    stored.restart = hasMoved && reply.page ? { step: step.next, url: reply.page.url } : undefined;
  }

  #save(step: number, fate: StoredRun["fate"]): void {
    const { stored, parts } = this;
    parts.runs.save(Object.assign(stored, { step, fate }));
    const { rowCount, row, id } = stored;
    const progress =
      rowCount === undefined
        ? ({ done: step - 1, total: parts.workflow.steps.length, unit: "steps" } as const)
        : ({ done: row, total: rowCount, unit: "rows" } as const);
    parts.job.report(
      progress,
      `Check on the site what was saved. Then go on, without a repeat of that step: resume ${id}`,
    );
  }
}

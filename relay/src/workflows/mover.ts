import { setTimeout as pause } from "node:timers/promises";
import {
  type CheckFacts,
  type Expectation,
  failureReply,
  parseUrl,
  patternOfAddress,
  type SavedFile,
  ToolError,
  type ToolReply,
  type Wording,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Job } from "../jobs/job.ts";
import { expectationOf, type PlannedMove, type PlannedStep } from "./plan.ts";
import type { RunTabs } from "./run-tabs.ts";
import type { Secrets } from "./secrets.ts";

/** What a step came to. */
export interface Outcome extends CheckFacts {
  reply: ToolReply;
  /** For the account, where the step was not done as recorded. */
  remark?: string;
}

/** A run puts its own account between these and the rest of a step's reply. */
const SAID_BY_THE_RUN: Wording["omit"] = ["code", "heading", "newTab"];
const DIALOG_WAIT_MS = 5_000;
const DIALOG_LOOK_MS = 100;

/** A choice or an upload whose input is empty. */
function isLeftEmpty(move: PlannedMove): boolean {
  if (move.type === "upload") return move.paths.length === 0;
  if (move.type === "input" && move.element.tag === "select" && move.isFromInput) return move.value === "";
  return "element" in move && !!move.element.fits && !move.element.name;
}

/** Sends the moves of a run, and has each checked. */
export class Mover {
  readonly saved: SavedFile[] = [];
  /** The next step takes the page as it finds it. */
  isFirst = true;
  /** The run has begun at its first step, so no earlier call of the session matters to it. */
  isAfresh = false;

  constructor(
    private readonly name: string,
    private readonly job: Job,
    readonly tabs: RunTabs,
    private readonly secrets: Secrets,
  ) {}

  /** Runs a tool in the step's tab. Only the call itself is logged: its steps carry secrets. */
  async send({ number, tab }: PlannedStep, tool: string, input: object): Promise<ToolReply> {
    const footing = this.isAfresh ? "afresh" : "continues";
    this.isAfresh = false;
    const tabId = this.tabs.ids[tab];
    const summary = { tabId, action_summary: `${this.name}, step ${number}` };
    const opensTab = tool === "navigate" && tabId === undefined;
    const options = { omit: SAID_BY_THE_RUN, footing } as const;
    const reply = await this.job.step(opensTab ? "tabs_create" : tool, { ...input, ...summary }, options);
    this.tabs.note(tab, reply);
    this.saved.push(...(reply.saved ?? []));
    return reply;
  }

  noteRefused({ secret }: PlannedMove): Promise<void> {
    return this.secrets.noteRefused(secret);
  }

  /** `isChecked` is false where what follows decides whether it went well. Never rejects. */
  async move(step: PlannedStep, move: PlannedMove, isChecked = true): Promise<Outcome> {
    if (isLeftEmpty(move)) return { reply: { text: "Nothing, as its input is empty." } };
    const before = this.tabs.pageOf(step.tab)?.url;
    const reply = await this.#act(step, move).catch((error: unknown): ToolReply => {
      const refusal = error instanceof Failure && new ToolError("invalid_input", { cause: error.message, next: "" });
      return { ...failureReply(refusal || error, { omit: SAID_BY_THE_RUN }), fate: "unsent" };
    });
    const wasSent = reply.fate !== undefined && reply.fate !== "unsent";
    if (move.type === "extract" || move.type === "save") return { reply, fruitless: true };
    if (reply.error ? !wasSent || reply.data?.fruitless : !isChecked || !reply.page) return { ...reply.data, reply };
    const after = (move.type === "navigate" && "open") || (move.type === "input" ? "fill" : "press");
    const check = await this.send(step, "replay_check", {
      after,
      expect: reply.error ? {} : this.#expect(move, before),
    });
    const facts: CheckFacts = check.data ?? {};
    if (reply.error) {
      // Input of unknown fate may yet arrive, whatever has been seen so far.
      const fruitless = reply.fate === "arrived" && (check.error ? facts.fruitless : !facts.wrote);
      const isBetterTold = check.error === "result_unknown" && check.data !== undefined;
      return { ...facts, fruitless, reply: isBetterTold ? { ...check, fate: reply.fate } : reply };
    }
    // A popup closes itself when its work is done.
    if (check.error === "tab_closed" && step.tab !== 1) return { reply };
    if (check.error) return { ...facts, reply: { ...check, fate: reply.fate } };
    return {
      ...facts,
      reply: { ...reply, text: [reply.text, check.text].filter(Boolean).join("\n"), page: check.page },
    };
  }

  /** A recorded step that led nowhere has to stay on its page, and an address has to open as it was asked for. */
  #expect(move: PlannedMove, before: string | undefined): Expectation {
    const expect = expectationOf(move);
    const own = move.type === "navigate" ? move.url : move.type !== "input" && before;
    if (!expect || expect.url || !own || !parseUrl(own)?.protocol.startsWith("http")) return expect ?? {};
    // A reply hides the secret parts of an address behind such marks.
    return { ...expect, url: patternOfAddress(own, (part) => part.includes("<")) };
  }

  async #act(step: PlannedStep, move: PlannedMove): Promise<ToolReply> {
    const { tabs } = this;
    if (move.type !== "navigate" && tabs.ids[step.tab] === undefined && Object.keys(tabs.ids).length > 0)
      await tabs.adopt(step.tab);
    const first = this.isFirst || undefined;
    this.isFirst = false;
    const secret = move.secret && { origin: move.secret.origin, value: await this.secrets.valueOf(move.secret) };
    const replay = (input: object): Promise<ToolReply> => this.send(step, "replay_step", { ...input, first });
    switch (move.type) {
      case "navigate":
        return this.send(step, "navigate", { url: move.url });
      case "dialog":
        return secret
          ? this.#answer(step, "secret_prompt", { secret })
          : this.#answer(step, "handle_dialog", { accept: move.accept, promptText: move.value });
      case "input": {
        const { element, value, masked = false } = move;
        return replay(
          secret ? { element, value: secret.value, secret: { origin: secret.origin, masked } } : { element, value },
        );
      }
      case "extract":
      case "save": {
        const { type, tab, secret: _, ...input } = move;
        return this.send(step, type, input);
      }
      case "manual":
        throw new TypeError("a step by hand was sent");
      default: {
        const { type, tab, expect, secret: _, ...input } = move;
        return replay(input);
      }
    }
  }

  /** A dialog may open a while after the step that asked for it. */
  async #answer(step: PlannedStep, tool: string, input: object): Promise<ToolReply> {
    for (const startMs = Date.now(); ; await pause(DIALOG_LOOK_MS)) {
      const reply = await this.send(step, tool, input);
      const isEarly = reply.error === "not_actionable" && reply.fate === "unsent";
      if (!isEarly || Date.now() - startMs > DIALOG_WAIT_MS) return reply;
    }
  }
}

import type { InputOf, Result, ToolDeclaration, ValidCall } from "@hermes-tabs/shared-protocol";
import type { Progress } from "../base/progress.ts";
import type { Actor } from "./powers/actor.ts";
import type { Closer, Desk } from "./powers/desk.ts";
import type { Navigator } from "./powers/navigator.ts";
import type { Reader } from "./powers/reader.ts";
import type { Scripter } from "./powers/scripter.ts";
import type { Destination } from "./powers/tab-chooser.ts";

/** What a handler gives back. For a tab, the gate puts the heading in front. */
export interface Outcome extends Result {
  /** Give the title and address even if the last reply had the same. */
  aboutPage?: boolean;
}

/** The power to take further steps through the gate. */
export interface Batcher {
  progress: Progress;
  /** A question about this step also lists the `later` ones, and its "once" covers them. */
  run(step: ValidCall, later?: ValidCall[]): Promise<Result>;
}

/** What a handler is given, by its tool's declared target and effect. */
export interface Powers {
  tab: { read: Reader; act: Actor; navigate: Navigator; script: Scripter };
  browser: { read: Desk; navigate: Closer; steps: Batcher };
  relay: never;
}

export interface HandlerOptions<Input> {
  /** For a step that leads a tab elsewhere, and may need one opened for that. */
  destination?(input: Input): Destination;
  /** For a step that neither leaves the page nor is aimed at what the agent saw of it, so that another page there does no harm. */
  suitsAnyPage?(input: Input): boolean;
  /** Finishes the reply where the debugger was lost after the input had arrived. It cannot send that again. */
  afterLostLink?(reader: Reader): Promise<Outcome>;
  /**
   * What the gate need not insist on. `page`: the step leaves the page, or answers its dialog, so the page may be
   * frozen, crashed or off limits. `possession`: it also runs while the tab is handed to the person.
   */
  runsWithout?: "page" | "possession";
}

/** One function for each effect that the tool declares, which gets the powers of that effect and no others. */
export type Handler<Tool extends ToolDeclaration> = HandlerOptions<InputOf<Tool>> & {
  [Effect in Tool["effect"] & keyof Powers[Tool["target"]]]: (
    powers: Powers[Tool["target"]][Effect],
    input: InputOf<Tool>,
  ) => Promise<Outcome>;
};

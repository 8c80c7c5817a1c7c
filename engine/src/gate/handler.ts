import type { InputOf, ToolDeclaration, ToolReply, ValidCall } from "@hermes-tabs/shared-protocol";
import type { Services } from "../services.ts";
import type { Call } from "./call.ts";
import type { Permit } from "./permit.ts";
import type { Visit } from "./visit.ts";

/** What a handler gives back. For a tab, the gate puts `tab <id>` in front. */
export interface Outcome extends Pick<ToolReply, "text" | "images" | "files" | "data"> {
  /** Give the title and address even if the last reply had the same. */
  aboutPage?: boolean;
}

/** What a tool that needs no single tab gets. */
export interface Desk {
  services: Services;
  call: Call;
  /** For one of the agent's tabs. */
  permitFor(tabId: number | undefined): Permit;
  /** Takes a step through the gate, within this call. */
  runStep(step: ValidCall): Promise<ToolReply>;
}

export interface TabHandler<Tool extends ToolDeclaration> {
  onTab(visit: Visit, input: InputOf<Tool>): Promise<Outcome>;
  /** Picks or opens the tab, where that is not simply `tabId` or the last used. */
  chooseTab?(desk: Desk, input: InputOf<Tool>): Promise<number>;
  /**
   * What the gate need not insist on. `page`: the step leaves the page, or answers its dialog, so the page may be
   * frozen, crashed or off limits. `possession`: it also runs while the tab is handed to the person.
   */
  runsWithout?: "page" | "possession";
}

export interface DeskHandler<Tool extends ToolDeclaration> {
  atDesk(desk: Desk, input: InputOf<Tool>): Promise<ToolReply>;
}

export type Handler<Tool extends ToolDeclaration = ToolDeclaration> = TabHandler<Tool> | DeskHandler<Tool>;

import type { Answer, Confirmation, Question } from "@hermes-tabs/engine";
import type { PairingFile, SettingsView, TabOwner } from "@hermes-tabs/shared-protocol";

/** What the question window shows. */
export type Prompt =
  | ({ kind: "site" } & Question)
  | { kind: "handover"; tabId: number; origin: string; message: string; pick?: boolean }
  | Confirmation;

export interface PromptView {
  prompt: Prompt;
  /** How many questions come after this one. */
  waiting: number;
}

export interface OpenPromptView extends PromptView {
  id: string;
}

export type LinkState = "unpaired" | "unreachable" | "wrongSecret" | "wrongVersion" | "replaced" | "connected";

export interface Connection {
  state: LinkState;
  address: string;
  name: string;
  /** The person entered the address or secret, which then beat `pairing.json`. */
  entered: boolean;
  welcome?: PairingFile["welcome"];
}

/** All that the options page and the side panel show, but for the journal. The pairing secret never goes there. */
export interface Overview {
  connection: Connection;
  settings: SettingsView;
  rulesAfterRestart: SettingsView["sites"];
  tabs: { tabId: number; owner: TabOwner; session: string | undefined; title: string; url: string }[];
  prompts: OpenPromptView[];
  paused: boolean;
  stopShortcut: string;
}

export type Command =
  | { do: "change"; change: Record<string, unknown> }
  | { do: "careful"; on: boolean }
  | { do: "block"; host: string }
  | { do: "pair"; address: string; code: string; secret: string; name: string }
  | { do: "unpair" }
  | { do: "withdraw"; tabId: number }
  | { do: "answer"; id: string; choice: Answer }
  | { do: "note"; id: string; note: string }
  | { do: "pause"; on: boolean }
  | { do: "clearJournal" }
  | { do: "stop" };

/** From the content script: the person has pressed the journal's button in the page's bar. */
export interface PanelWish {
  wantsPanel: true;
}

/** To the content script: where was the page's menu last opened? */
export interface MenuPointWish {
  wantsMenuPoint: true;
}

/** From the content script: the parameters in which a page has put a secret field's value into an address. */
export interface SecretParameters {
  origin: string;
  names: string[];
}

export interface CommandResult {
  problem?: string;
}

export const OVERVIEW_PORT = "overview";

import type { SettingsView, TabOwner, ToolCall, ToolReply } from "@hermes-tabs/shared-protocol";

import type { Journal } from "./journal/journal.ts";

/** What a host can ask of the engine. */
export interface Engine {
  /** The one way in for tools. Never rejects, and answers within the call deadline. */
  call(call: ToolCall, signal: AbortSignal): Promise<ToolReply>;

  settings(): SettingsView;
  /** Rejects with a `SettingsError` for a bad change, or a `ChangeDeclined` when the person must confirm and did not. */
  changeSettings(change: unknown, by: "person" | "admin", signal?: AbortSignal): Promise<SettingsView>;
  /** The site rules that outlive the browser, with those that an "until restart" lies over. */
  rulesAfterRestart(): SettingsView["sites"];
  /** The person's switch for several stricter settings. Off brings back what stood before. */
  setCareful(on: boolean): Promise<void>;
  /** Blocks the whole site that a host belongs to, and gives that site's name. */
  blockSiteOf(host: string): Promise<string>;
  /** Takes back all that `PersonPort.offerUndo` last announced. */
  undoLoosening(): Promise<void>;
  /** The person has turned that offer down, so the next one starts afresh. */
  keepLoosening(): Promise<void>;

  /** The tabs that agents may use. */
  tabs(): { tabId: number; owner: TabOwner; session: string | undefined }[];
  /** Rejects with a `ToolError` for a restricted or blocked page. */
  share(tabId: number): Promise<void>;
  /** Lets the person mark elements for the agents, beginning with the one at this point. Rejects as `share` does. */
  letPoint(tabId: number, at?: { x: number; y: number }): Promise<void>;
  withdraw(tabId: number): Promise<void>;
  /** The person's Stop, for one tab or for all. */
  stop(tabId?: number): Promise<void>;
  isPaused(): boolean;
  /** While it is on, no step begins. Those under way go on to their end. */
  setPaused(on: boolean): void;
  /** Ends an agent's calls and closes its own tabs. */
  endSession(session: string): Promise<void>;

  /** A page has put a secret field's value into these parameters of an address, so no reply may show them. */
  noteSecretParameters(origin: string, names: string[]): void;

  /** Sends the person's steps to `Host.notify`, and resolves when the recording has ended. */
  record(options: { agentToo: boolean }, signal: AbortSignal): Promise<void>;
  stopRecording(): void;

  journal: Pick<Journal, "read" | "pictures" | "clear" | "close">;
  /** Calls back whenever `settings`, `tabs` or `isPaused` would give something new. */
  onChange(listener: (what: "settings" | "tabs" | "pause") => void): void;
}

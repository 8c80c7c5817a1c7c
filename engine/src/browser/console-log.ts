import { keepNewest, shorten } from "@hermes-tabs/shared-protocol";
import type { Protocol } from "devtools-protocol";
import { consoleText, showConsoleValue } from "./console-text.ts";
import type { Frame } from "./frame.ts";
import { type Provenance, provenanceOf } from "./provenance.ts";
import type { Tab } from "./tab.ts";

export interface ConsoleMessage {
  level: string;
  text: string;
  source: string;
  /** From 1. */
  line: number | undefined;
  atMs: number;
  uncaught: boolean;
}

interface Entry {
  message: ConsoleMessage;
  provenance: Provenance;
  frames: Frame[];
  /** Undefined for the browser's own messages. */
  worldId?: string;
}

export const MAX_MESSAGES = 1_000;
const MAX_TEXT_CHARS = 4_000;
const MAX_SOURCE_CHARS = 500;
const LEVELS: Record<string, string> = {
  assert: "error",
  debug: "debug",
  error: "error",
  info: "info",
  verbose: "debug",
  warning: "warning",
};

/** The newest messages of one tab. The browser replays the current document's to each new debugger session. */
export class ConsoleLog {
  entries: Entry[] = [];
  /** Older messages have made room. */
  overflowed = false;
  private clearedUntilMs = 0;
  /** The pages' own worlds; other extensions' content scripts stay unheard. */
  private readonly contexts = new Map<string, Protocol.Runtime.ExecutionContextDescription>();

  constructor(private readonly tab: Tab) {
    const { cdp } = tab;
    tab.sessionStarted.on((sessionId) => {
      if (sessionId === undefined) this.entries = [];
    });
    cdp.on("Runtime.executionContextCreated", ({ context }, sessionId) => {
      const key = `${sessionId} ${context.id}`;
      // A world that is announced a second time is followed by a replay of its messages.
      if (this.contexts.get(key)?.uniqueId === context.uniqueId)
        this.entries = this.entries.filter((entry) => entry.worldId !== context.uniqueId);
      this.contexts.delete(key);
      if (!context.auxData?.isDefault) return;
      for (const [old, { auxData }] of this.contexts)
        if (auxData.frameId === context.auxData.frameId || !tab.frames.get(auxData.frameId)) this.contexts.delete(old);
      this.contexts.set(key, context);
    });
    cdp.on("Runtime.consoleAPICalled", ({ type, args, executionContextId, timestamp, stackTrace }, sessionId) => {
      if (type === "endGroup") return;
      const message = describe(type, consoleText(args), timestamp, stackTrace?.callFrames[0]);
      this.addFromContext(`${sessionId} ${executionContextId}`, message);
    });
    cdp.on("Runtime.exceptionThrown", ({ timestamp, exceptionDetails: details }, sessionId) => {
      const text = details.exception ? `${details.text} ${showConsoleValue(details.exception)}` : details.text;
      const message = describe("error", text, timestamp, details.stackTrace?.callFrames[0] ?? details);
      this.addFromContext(`${sessionId} ${details.executionContextId}`, { ...message, uncaught: true });
    });
    // The browser's own messages name no frame, so they count as coming from all the frames of their process.
    cdp.on("Log.entryAdded", ({ entry }, sessionId) => {
      const frames = tab.frames.all().filter((frame) => frame.sessionId === sessionId);
      if (frames.length > 0) this.add(describe(entry.level, entry.text, entry.timestamp, entry), frames, entry.url);
    });
  }

  clear(): void {
    this.clearedUntilMs = Math.max(this.clearedUntilMs, ...this.entries.map(({ message }) => message.atMs));
    this.entries = [];
    this.overflowed = false;
  }

  private addFromContext(key: string, message: ConsoleMessage): void {
    const context = this.contexts.get(key);
    const frame = this.tab.frames.get(context?.auxData.frameId);
    if (frame) this.add(message, [frame], context?.origin, context?.uniqueId);
  }

  private add(message: ConsoleMessage, frames: Frame[], address: string | undefined, worldId?: string): void {
    if (this.tab.isPrivate()) this.clearedUntilMs = Math.max(this.clearedUntilMs, message.atMs);
    if (message.atMs <= this.clearedUntilMs) return;
    this.entries.push({ message, frames, worldId, provenance: provenanceOf(frames, address) });
    if (keepNewest(this.entries, MAX_MESSAGES)) this.overflowed = true;
  }
}

function describe(
  kind: string,
  text: string,
  atMs: number,
  at: { url?: string; lineNumber?: number } = {},
): ConsoleMessage {
  return {
    level: LEVELS[kind] ?? "log",
    text: shorten(text, MAX_TEXT_CHARS),
    source: shorten(at.url ?? "", MAX_SOURCE_CHARS),
    line: at.lineNumber === undefined ? undefined : at.lineNumber + 1,
    atMs,
    uncaught: false,
  };
}

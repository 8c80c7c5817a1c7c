// What the relay and a program's thread tell each other. Values of the program travel as JSON text.
import type { MessagePort } from "node:worker_threads";
import type { Log } from "./log.ts";

export interface Setup {
  code: string;
  toolNames: string[];
  /** A call of `files` blocks the thread until its answer is on this port, and `answered` is set. */
  port: MessagePort;
  answered: Int32Array;
}

/** A call of one of `tools` or `files`. */
export interface Request {
  id: number;
  name: string;
  json: string;
  /** 0 if it is not known. */
  line: number;
  /** Of a loop over rows that the call is made in, counted from 1. */
  row?: number;
}

/** `json` holds `{value}`, or `{error: {code, message}}`. */
export interface Answer {
  id: number;
  json: string;
}

export type Limit = "time" | "memory" | "stepsAtOnce" | "input";

export type Ending =
  | { kind: "returned"; json: string }
  /** `id` is that of the request whose failure was thrown, or 0. */
  | { kind: "threw"; message: string; line: number; id: number }
  | { kind: "limit"; limit: Limit; line: number }
  /** It returned before this step had been sent. */
  | { kind: "unawaited"; request: Request }
  /** It waits, and no step is under way. */
  | { kind: "stuck" };

/** What a program did from its start, or from an answer, until it had to wait. */
export interface Turn {
  steps: Request[];
  /** The whole log, if it has changed. */
  log?: Log;
  progress?: { done: number; total: number; unit: string };
  ending?: Ending;
}

export type FromThread = { turn: Turn } | { file: Request };

import * as z from "zod";
import { keepNewest } from "./bounded.ts";
import { messageOf, ToolError } from "./errors.ts";
import { NETWORK_PHRASES, OTHER_PHRASES, ROUTINE_PHRASES } from "./fault-phrases.ts";
import { quote } from "./text.ts";

const MAX_FAULTS_OF_A_KIND = 40;
const MAX_FRAMES = 12;
const MAX_SEARCHED_CHARS = 300;
const PHRASES = [...ROUTINE_PHRASES, ...NETWORK_PHRASES, ...OTHER_PHRASES];
const MISTAKES_IN_CODE = [TypeError, ReferenceError, RangeError, SyntaxError];
/** Such as `ENOENT` and `ERR_INVALID_URL`. */
const SYSTEM_CODE = /^(E[A-Z]{3,14}|ERR_[A-Z_]{3,40})$/;
/** A line of a V8 stack: the function if it has a name, the script's folder, and the place in that folder. */
const FRAME = /^ {4}at (?:async )?(?:(.*?) \()?(.*[/\\])([\w.-]+:\d+:\d+)\)?$/;

export const faultSchema = z.object({
  /** A `bug` is a mistake in our code, and what is `routine` is expected now and then. */
  kind: z.enum(["bug", "unexpected", "routine"]).catch("unexpected"),
  /** The error's class and code, and the known phrases of its message. */
  what: z.string(),
  /** Our own frames, each as `function file:line:column`. */
  stack: z.array(z.string()),
  count: z.number(),
  firstAtMs: z.number(),
  lastAtMs: z.number(),
});
export type Fault = z.infer<typeof faultSchema>;

/** Whether this is a mistake in our code, as opposed to a failure of the browser, the network or the disk. */
export function isBug(error: unknown): boolean {
  const isMistake = error instanceof Error && MISTAKES_IN_CODE.some((type) => error instanceof type);
  return isMistake && !NETWORK_PHRASES.includes(error.message);
}

function summaryOf(error: unknown): { kind: Fault["kind"]; what: string } {
  if (error instanceof ToolError) return { kind: "routine", what: `ToolError: ${error.code}` };
  if (!(error instanceof Error)) return { kind: "unexpected", what: `A thrown ${typeof error}` };
  const message = String(error.message).slice(0, MAX_SEARCHED_CHARS);
  const phrases = PHRASES.filter((phrase) => message.includes(phrase));
  const codes = [error, error.cause].map((each) => String(Object(each).code)).filter((code) => SYSTEM_CODE.test(code));
  const what = [error.constructor.name, ...codes, ...phrases].join(": ");
  if (isBug(error)) return { kind: "bug", what };
  return { kind: phrases.some((phrase) => ROUTINE_PHRASES.includes(phrase)) ? "routine" : "unexpected", what };
}

/** A stack begins with the message, which can hold lines that look like frames. Those are cut off first. */
function framesOf({ stack = "", message }: Error): RegExpExecArray[] {
  if (!stack.includes(message)) return [];
  const lines = stack.split("\n").slice(String(message).split("\n").length);
  return lines.map((line) => FRAME.exec(line)).filter((frame) => frame !== null);
}

/**
 * Only frames of our own scripts, and without their folder, whose path may hold the person's name. An error of a
 * browser's API has none, and gets the stack of the place that noted it.
 */
function stackOf(error: unknown): string[] {
  const here = framesOf(new Error());
  const ours = (frames: RegExpExecArray[]): RegExpExecArray[] =>
    frames.filter(([, , folder]) => folder === here[0]?.[2]);
  const thrownAt = error instanceof Error ? ours(framesOf(error)) : [];
  return (thrownAt.length > 0 ? thrownAt : ours(here))
    .slice(0, MAX_FRAMES)
    .map(([, name = "", , place]) => `${/^(?:new )?[\w$.#]*/.exec(name)?.[0]} ${place}`.trim());
}

/** Each kind has its own room, so that no flood of lesser failures pushes a bug out. */
const logs: Record<Fault["kind"], Map<string, Fault>> = { bug: new Map(), unexpected: new Map(), routine: new Map() };

/** Keeps a trace of a failure for `doctor --report`. A repeat is only counted. */
export function noteFault(error: unknown): void {
  const { kind, what } = summaryOf(error);
  const log = logs[kind];
  // Reading a stack is the costly part, so a routine failure has it read only the first time.
  const stack = kind === "routine" ? undefined : stackOf(error);
  const key = `${what} ${stack}`;
  const nowMs = Date.now();
  const fault = log.get(key) ?? { kind, what, stack: stack ?? stackOf(error), count: 0, firstAtMs: nowMs };
  log.delete(key);
  log.set(key, { ...fault, count: fault.count + 1, lastAtMs: nowMs });
  keepNewest(log, MAX_FAULTS_OF_A_KIND);
}

/** For work whose failure changes nothing, such as a command to a frame that has just gone. It leaves a trace. */
export function dropFailure<Value>(work: Promise<Value> | undefined): Promise<Value | undefined> {
  return Promise.resolve(work).catch((error: unknown) => void noteFault(error));
}

/** The gravest kind comes first, and within a kind the latest. */
export function recentFaults(): Fault[] {
  return Object.values(logs).flatMap((log) => [...log.values()].reverse());
}

/** An error that is no `ToolError` was not foreseen, so it is also noted as a fault. */
export function asToolError(error: unknown): ToolError {
  if (error instanceof ToolError) return error;
  noteFault(error);
  const next = "Read the page to see where it stands before you try again.";
  if (!isBug(error))
    return new ToolError("backend_error", { cause: `The browser failed unexpectedly (${messageOf(error)}).`, next });
  return new ToolError("backend_error", {
    cause: `This is a fault in hermes-tabs, not in the page or your call (${quote(String(error), 200)}).`,
    next: `${next} Tell the user that \`hermes-tabs doctor --report\` writes a file for a bug report.`,
  });
}

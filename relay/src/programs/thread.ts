// The entry of a program's own thread, which is thrown away with all that is in it when the program ends.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { shorten } from "@hermes-tabs/shared-protocol/text";
import type { QuickJSHandle } from "quickjs-emscripten-core";
import { type Controls, type Host, installGlobals } from "./globals.ts";
import { MAX_COMPUTE_MS, MAX_INPUT_MB, MAX_STEPS_AT_ONCE } from "./limits.ts";
import { addToLog, emptyLog, MAX_LOG_LINE_CHARS } from "./log.ts";
import { createMachine } from "./machine.ts";
import type { Answer, Ending, FromThread, Limit, Request, Setup, Turn } from "./messages.ts";

const JOBS_BETWEEN_CHECKS = 100;

const { code, toolNames, port, answered }: Setup = workerData;
const { vm, isOutOfMemory } = await createMachine();
const log = emptyLog();
/** By id, the size of each step under way. */
const underWay = new Map<number, number>();
let turn: Turn = { steps: [] };
let deadlineMs = Number.POSITIVE_INFINITY;
let passed: { limit: Limit; line: number } | undefined;

function post(message: FromThread): void {
  parentPort?.postMessage(message);
}

/** A limit that was passed once ends the program, even if it catches the error. */
function isPastLimit(): boolean {
  if (isOutOfMemory()) passed ??= { limit: "memory", line: 0 };
  if (performance.now() > deadlineMs) passed ??= { limit: "time", line: 0 };
  return passed !== undefined;
}

function addStep(request: Request): void {
  const { id, json, line } = request;
  underWay.set(id, json.length);
  if (underWay.size > MAX_STEPS_AT_ONCE) passed ??= { limit: "stepsAtOnce", line };
  if ([...underWay.values()].reduce((sum, size) => sum + size) > MAX_INPUT_MB * 2 ** 20)
    passed ??= { limit: "input", line };
  turn.steps.push(request);
}

/** It blocks, so that `files` works with and without `await`. */
function askForFile(file: Request): string {
  const startMs = performance.now();
  Atomics.store(answered, 0, 0);
  post({ file });
  Atomics.wait(answered, 0, 0);
  deadlineMs += performance.now() - startMs;
  return receiveMessageOnPort(port)?.message;
}

const host: Host = (kind, text, json = "", ...numbers) => {
  const [id = 0, line = 0, row] = numbers;
  if (kind === "threw") turn.ending ??= { kind, message: shorten(text, MAX_LOG_LINE_CHARS), id, line };
  if (isPastLimit()) return;
  const request = { id, name: text, json, line, row: row || undefined };
  if (kind === "file") return askForFile(request);
  if (kind === "step") addStep(request);
  if (kind === "returned") turn.ending ??= { kind, json };
  if (kind === "progress") turn.progress = { done: numbers[0] ?? 0, total: numbers[1] ?? 0, unit: text };
  if (kind === "log") {
    addToLog(log, shorten(text, MAX_LOG_LINE_CHARS));
    turn.log = log;
  }
};

const controls = vm
  .callFunction(
    vm.evalCode(`(${installGlobals})`, "globals").unwrap(),
    vm.undefined,
    vm.newFunction("host", (kind, text, json, ...numbers) => {
      const given = numbers.map((number) => vm.getNumber(number));
      const answer = host(vm.getString(kind), vm.getString(text), json && vm.getString(json), ...given);
      return answer === undefined ? undefined : vm.newString(answer);
    }),
    vm.newString(toolNames.join(" ")),
  )
  .unwrap();

function control(name: keyof Controls, ...values: QuickJSHandle[]): void {
  vm.callMethod(controls, name, values).dispose();
  for (const value of values) value.dispose();
}

function endingOf({ ending, steps: [unsent] }: Turn): Ending | undefined {
  if (isOutOfMemory()) isPastLimit();
  if (passed) return { kind: "limit", ...passed, line: passed.line || (ending?.kind === "threw" ? ending.line : 0) };
  if (ending?.kind === "returned" && unsent) return { kind: "unawaited", request: unsent };
  return ending ?? (underWay.size === 0 ? { kind: "stuck" } : undefined);
}

function takeTurn(begin: () => void): void {
  deadlineMs = performance.now() + MAX_COMPUTE_MS;
  try {
    begin();
    // One more round after a limit, in which its error reaches `fail` with the line.
    for (let isLast = false; !isLast && vm.runtime.hasPendingJob(); ) {
      isLast = isPastLimit();
      vm.runtime.executePendingJobs(JOBS_BETWEEN_CHECKS).dispose();
    }
  } catch (error) {
    // The interpreter's native parts, such as JSON, can run out of the thread's stack before their own.
    if (!(error instanceof RangeError || isOutOfMemory())) throw error;
    turn.ending ??= { kind: "threw", message: String(error), id: 0, line: 0 };
  }
  post({ turn: { ...turn, ending: endingOf(turn) } });
  turn = { steps: [] };
}

vm.runtime.setInterruptHandler(isPastLimit);
parentPort?.on("message", ({ id, json }: Answer) => {
  underWay.delete(id);
  takeTurn(() => control("settle", vm.newNumber(id), vm.newString(json)));
});
takeTurn(() => {
  // On the code's own first line, so that line numbers are true.
  const { error, value } = Object(vm.evalCode(`(async function () {${code}\n})`, "program"));
  control(error ? "fail" : "run", error ?? value);
});

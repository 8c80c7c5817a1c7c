import { MessageChannel, Worker } from "node:worker_threads";
import { ToolError } from "@hermes-tabs/shared-protocol";
import { MAX_COMPUTE_MS, MAX_PROGRAMS_AT_ONCE } from "./limits.ts";
import type { Answer, Ending, FromThread, Request, Setup, Turn } from "./messages.ts";

/** The thread ends an endless loop by itself, and knows the line. This is for a native call that it cannot interrupt. */
const SILENCE_LIMIT_MS = MAX_COMPUTE_MS + 3_000;
const THREAD_STACK_MB = 32;

/** What a program reaches. A rejection ends the program, which cannot catch it. */
export interface Outside {
  /** Each gives the JSON of an `Answer`. */
  step(request: Request): Promise<string>;
  file(request: Request): Promise<string>;
  note(turn: Turn): void;
}

let running = 0;

/** Runs a program in a thread of its own, so that it can hold up nothing else. Rejects with the signal's reason. */
export async function runInSandbox(
  program: Pick<Setup, "code" | "toolNames">,
  outside: Outside,
  signal: AbortSignal,
): Promise<Ending> {
  signal.throwIfAborted();
  if (running >= MAX_PROGRAMS_AT_ONCE) {
    throw new ToolError("too_large", {
      cause: `${MAX_PROGRAMS_AT_ONCE} programs are running, which is the most at one time.`,
      next: "Wait for one, or stop one.",
    });
  }
  const { port1: files, port2: port } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const thread = new Worker(new URL("program-thread.js", import.meta.url), {
    workerData: { ...program, port, answered } satisfies Setup,
    transferList: [port],
    env: {},
    execArgv: [],
    resourceLimits: { stackSizeMb: THREAD_STACK_MB },
  });
  running++;
  let silence: NodeJS.Timeout | undefined;
  let isOver = false;
  try {
    return await new Promise<Ending>((resolve, reject) => {
      // The first turn includes the thread's start, which a busy machine may take long over.
      let owedTurns = 1;
      let waitsForFile = false;
      const watch = (limitMs = SILENCE_LIMIT_MS): void => {
        clearTimeout(silence);
        if (owedTurns === 0 || waitsForFile || isOver) return;
        silence = setTimeout(() => resolve({ kind: "limit", limit: "time", line: 0 }), limitMs);
      };
      async function onFile(request: Request): Promise<void> {
        waitsForFile = true;
        watch();
        files.postMessage(await outside.file(request));
        Atomics.store(answered, 0, 1);
        Atomics.notify(answered, 0);
        waitsForFile = false;
        watch();
      }
      async function onStep(request: Request): Promise<void> {
        thread.postMessage({ id: request.id, json: await outside.step(request) } satisfies Answer);
        owedTurns++;
        watch();
      }
      thread.on("message", (message: FromThread) => {
        if (isOver) return;
        if ("file" in message) return void onFile(message.file).catch(reject);
        const { steps, ending } = message.turn;
        outside.note(message.turn);
        isOver = ending !== undefined;
        if (ending) return resolve(ending);
        owedTurns--;
        watch();
        for (const request of steps) onStep(request).catch(reject);
      });
      thread.on("error", reject);
      signal.addEventListener("abort", () => reject(signal.reason));
      watch(SILENCE_LIMIT_MS + MAX_COMPUTE_MS);
    });
  } finally {
    isOver = true;
    running--;
    clearTimeout(silence);
    files.close();
    void thread.terminate();
  }
}

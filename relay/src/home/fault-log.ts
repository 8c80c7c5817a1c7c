import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { dirname, join, posix } from "node:path";
import { type Fault, faultSchema, messageOf, noteFault, recentFaults } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { BUILT_EXTENSION_DIR, CLI_PATH } from "../installation.ts";
import { say } from "../terminal.ts";
import { VERSION } from "../version.ts";
import { readStored, writeStored } from "./stored.ts";

const FILE_NAME = "faults.json";
const BUNDLE_DIRS = { relay: dirname(CLI_PATH), extension: join(BUILT_EXTENSION_DIR, "dist") };

const lastRunSchema = z.object({
  version: z.literal(1),
  release: z.string(),
  endedAt: z.string(),
  faults: z.array(faultSchema),
});

function readSourceMap(bundlePath: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(readFileSync(`${bundlePath}.map`, "utf8")));
  } catch {
    // Without a map, a frame still has its function's name and its place in the bundle.
    return undefined;
  }
}

/** Adds to each frame the source file and line from which this installation's bundle was built. */
export function withSourceLines(faults: Fault[], program: keyof typeof BUNDLE_DIRS): Fault[] {
  const maps = new Map<string, SourceMap | undefined>();
  function locate(frame: string): string {
    const [, file, line, column] = /([\w.-]+):(\d+):(\d+)$/.exec(frame) ?? [];
    if (!file) return frame;
    if (!maps.has(file)) maps.set(file, readSourceMap(join(BUNDLE_DIRS[program], file)));
    const entry = maps.get(file)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !("originalSource" in entry)) return frame;
    return `${frame} (${posix.join(program, "dist", entry.originalSource)}:${entry.originalLine + 1})`;
  }
  return faults.map((fault) => ({ ...fault, stack: fault.stack.map(locate) }));
}

/** Saves the relay's faults as it ends, also by a crash, so that a report can be made while it is down. */
export function saveFaultsAtExit(home: string): void {
  process.on("uncaughtExceptionMonitor", (error) => noteFault(error));
  process.on("exit", () => {
    const faults = withSourceLines(recentFaults(), "relay");
    // A run in which nothing went wrong must not wipe out the trace of an earlier crash.
    if (faults.every(({ kind }) => kind === "routine")) return;
    try {
      writeStored(join(home, FILE_NAME), { version: 1, release: VERSION, endedAt: new Date().toISOString(), faults });
    } catch (error) {
      say(messageOf(error));
    }
  });
}

export function readSavedFaults(home: string): z.infer<typeof lastRunSchema> | undefined {
  return readStored(join(home, FILE_NAME), lastRunSchema);
}

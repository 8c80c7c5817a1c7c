import { rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { systemCodeOf } from "../failure.ts";
import { type Config, type Flags, originOf } from "./config.ts";
import { isAnotherProcessRunning } from "./processes.ts";
import { readStored, writeStored } from "./stored.ts";

const PROBE_LIMIT_MS = 2_000;
const noteSchema = z.object({ version: z.literal(1), origin: z.string(), pid: z.int().positive() });

function notePath({ home }: Config): string {
  return join(home, "relay.json");
}

/** Lets the other commands find a relay that was started with flags. Gives a function that takes the note back. */
export function noteAddress(config: Config, origin: string): () => void {
  const note: z.infer<typeof noteSchema> = { version: 1, origin, pid: process.pid };
  writeStored(notePath(config), note);
  return () => {
    if (readStored(notePath(config), noteSchema)?.pid === process.pid) rmSync(notePath(config));
  };
}

/** A damaged note must not stop a relay, which is about to replace it. */
function readNoteIfSound(config: Config): z.infer<typeof noteSchema> | undefined {
  try {
    return readStored(notePath(config), noteSchema);
  } catch {
    return undefined;
  }
}

/** The origin of the relay that runs on this home folder. A killed one leaves its note, and its id may be reused. */
export async function runningRelayOrigin(config: Config): Promise<string | undefined> {
  const note = readNoteIfSound(config);
  if (!note || !isAnotherProcessRunning(note.pid)) return undefined;
  const listens = await fetch(note.origin, { method: "HEAD", signal: AbortSignal.timeout(PROBE_LIMIT_MS) }).then(
    () => true,
    (error: unknown) => systemCodeOf(error) !== "ECONNREFUSED",
  );
  return listens ? note.origin : undefined;
}

/** The address that was asked for, else that of the relay that runs on this home folder, else the default. */
export function relayOrigin(config: Config, flags: Flags): string {
  const asked = flags.port ?? flags.host ?? process.env.HERMES_TABS_PORT;
  const note = asked && config.port !== 0 ? undefined : readStored(notePath(config), noteSchema);
  return note && isAnotherProcessRunning(note.pid) ? note.origin : originOf(config.host, config.port);
}

export function extensionAddressOf(origin: string): string {
  return `${origin.replace(/^http/, "ws")}/ext`;
}

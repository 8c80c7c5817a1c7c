import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "@hermes-tabs/shared-protocol";
import { say } from "../terminal.ts";

const HOUR_MS = 3_600_000;

/** Only files that the relay made unasked. Exports and downloads stay. */
const LIFETIMES = [
  { folder: "session-videos", names: /\.webm$/, keptMs: 72 * HOUR_MS },
  { folder: "media", names: /^screenshot-.*\.(png|jpe?g|webp)$/, keptMs: 24 * HOUR_MS },
  { folder: "cache", names: /^snapshot-.*\.txt$/, keptMs: 24 * HOUR_MS },
  { folder: "jobs", names: /^j.*\.json$/, keptMs: 7 * 24 * HOUR_MS },
  { folder: "runs", names: /^r.*\.json$/, keptMs: 30 * 24 * HOUR_MS },
];

async function removeOldFiles(home: string): Promise<void> {
  for (const { folder, names, keptMs } of LIFETIMES) {
    for (const name of await readdir(join(home, folder)).catch(() => [])) {
      const path = join(home, folder, name);
      const file = names.test(name) ? await stat(path).catch(() => undefined) : undefined;
      if (file?.isFile() && Date.now() - file.mtimeMs > keptMs) await rm(path, { force: true });
    }
  }
}

export function keepRemovingOldFiles(home: string): void {
  const sweep = (): Promise<void> =>
    removeOldFiles(home).catch((error: unknown) => say(`Old files could not be removed: ${messageOf(error)}`));
  void sweep();
  setInterval(sweep, HOUR_MS).unref();
}

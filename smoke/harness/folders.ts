import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeAfterOurEnd } from "./leftovers.ts";

const lateRemovals = new Map<string, () => void>();

/** With a space in its name, as many people's folders have. It goes with this process at the latest. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "hermes tabs-"));
  lateRemovals.set(folder, removeAfterOurEnd(folder));
  return folder;
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  lateRemovals.get(folder)?.();
  lateRemovals.delete(folder);
}

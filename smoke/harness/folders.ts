import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** With a space in its name, as many people's folders have. */
export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "hermes tabs-"));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const LARGEST_WRAPPER_BYTES = 20_000;

/** The snap that a program is, or that it starts, as Ubuntu's `chromium-browser` script does. */
export function snapNameOf(program: string): string | undefined {
  const wrapper = statSync(program).size <= LARGEST_WRAPPER_BYTES ? readFileSync(program, "latin1") : "";
  return /(?:^|exec \S*)\/snap\/bin\/([\w-]+)/m.exec(`${program}\n${wrapper}`)?.[1];
}

/** A snap cannot use hidden folders, such as our home. It gets one of its own for each of ours. */
export function withinReachOf(program: string, folder: string): string {
  const snap = snapNameOf(program);
  if (!snap) return folder;
  const name = `hermes-tabs-${createHash("sha256").update(folder).digest("hex").slice(0, 8)}`;
  return join(homedir(), "snap", snap, "common", name);
}

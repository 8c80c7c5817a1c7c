import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { PairingFile } from "@hermes-tabs/shared-protocol";
import { BUILT_EXTENSION_DIR } from "../installation.ts";
import { writeStored } from "./stored.ts";

/** The manifest comes last, so that a browser never loads one whose files are missing. */
const PARTS = ["dist", "_locales", "icons", "manifest.json"];

function digestOf(folder: string): string {
  const hash = createHash("sha256");
  const add = (part: string): void => {
    const entry = statSync(join(folder, part), { throwIfNoEntry: false });
    if (entry?.isFile()) hash.update(part).update(readFileSync(join(folder, part)));
    if (entry?.isDirectory()) for (const name of readdirSync(join(folder, part)).sort()) add(join(part, name));
  };
  PARTS.forEach(add);
  return hash.digest("hex");
}

/** Writes or renews a copy of the extension that knows its relay. Gives whether it replaced other code. */
export function writeExtensionCopy(folder: string, pairing: Omit<PairingFile, "version">): boolean {
  const existed = existsSync(join(folder, "manifest.json"));
  writeStored(join(folder, "pairing.json"), { version: 1, ...pairing });
  if (existed && digestOf(folder) === digestOf(BUILT_EXTENSION_DIR)) return false;
  for (const part of PARTS) {
    rmSync(join(folder, part), { recursive: true, force: true });
    cpSync(join(BUILT_EXTENSION_DIR, part), join(folder, part), { recursive: true });
  }
  return existed;
}

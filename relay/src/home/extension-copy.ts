import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { PairingFile } from "@hermes-tabs/shared-protocol";
import { BUILT_EXTENSION_DIR } from "../installation.ts";
import { writeStored } from "./stored.ts";

/** The manifest comes last, so that a browser never loads one whose files are missing. */
const PARTS = ["dist", "_locales", "icons", "manifest.json"];

/** Writes or renews a copy of the extension that knows its relay. */
export function writeExtensionCopy(folder: string, pairing: Omit<PairingFile, "version">): void {
  writeStored(join(folder, "pairing.json"), { version: 1, ...pairing });
  for (const part of PARTS.filter((name) => existsSync(join(BUILT_EXTENSION_DIR, name)))) {
    rmSync(join(folder, part), { recursive: true, force: true });
    cpSync(join(BUILT_EXTENSION_DIR, part), join(folder, part), { recursive: true });
  }
}

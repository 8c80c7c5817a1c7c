import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { shellWord } from "./terminal.ts";

// Both are relative to the bundle in `relay/dist/`, in a checkout and in an installed package alike.
export const CLI_PATH = fileURLToPath(new URL("cli.js", import.meta.url));
export const BUILT_EXTENSION_DIR = fileURLToPath(new URL("../../extension", import.meta.url));

/** A command line that the person can paste: from a checkout, `hermes-tabs` is not on the PATH. */
export function commandLine(...args: string[]): string {
  const program = basename(process.argv[1] ?? "") === "hermes-tabs" ? ["hermes-tabs"] : ["node", CLI_PATH];
  return [...program, ...args].map((word) => shellWord(word)).join(" ");
}

import { quote } from "@hermes-tabs/shared-protocol";
import { closest, distance } from "fastest-levenshtein";
import type { Variables } from "./config.ts";

const PREFIX = "HERMES_TABS_";
const MAX_SLIPS = 3;
/** `RELAY` is the Hermes plugin's. */
const KNOWN = [
  "ADMIN_TOKEN",
  "ALLOW_PASSWORDS",
  "ALLOW_PRIVATE_URLS",
  "AUTO_LOCAL_FOR_PRIVATE_URLS",
  "BACKEND",
  "BROWSER_PATH",
  "GIF_DIR",
  "HOME",
  "HOST",
  "OUTPUT_DIR",
  "OWN_HOSTS",
  "PAIRING_SECRET",
  "PORT",
  "RECORD_SESSIONS",
  "RELAY",
  "SECRET_STORE",
  "TOKEN",
  "UPLOAD_ROOTS",
].map((name) => PREFIX + name);

/** The names alone, since a value may be a secret. */
export function knownVariablesIn(env: Variables): string[] {
  return KNOWN.filter((name) => env[name] !== undefined);
}

/** A sentence for each variable that looks like one of ours and that nothing reads. */
export function describeIgnoredVariables(env: Variables): string[] {
  const unknown = Object.keys(env).filter((name) => name.toUpperCase().startsWith(PREFIX) && !KNOWN.includes(name));
  const sentences = unknown.map((name) => {
    const typed = name.toUpperCase();
    const meant = closest(typed, KNOWN);
    const advice = distance(typed, meant) <= MAX_SLIPS ? `Did you mean ${meant}?` : "docs/cli.md lists the variables.";
    return `The variable ${quote(name, 80)} is unknown, and is ignored. ${advice}`;
  });
  if (env.HERMES_TABS_HOME && !process.env.HERMES_TABS_HOME)
    sentences.push(
      "The variable HERMES_TABS_HOME is ignored in .env, which lies in that folder. Set it in your shell.",
    );
  return sentences;
}

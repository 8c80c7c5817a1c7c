import { quote, type ToolError } from "@hermes-tabs/shared-protocol";
import { scriptBlocked } from "./refusals.ts";
import { originOf } from "./urls.ts";
import { isApproved, type Situation } from "./verdict.ts";

/** `guarded` may not send, `pure` may have no side effect, and `ask` waits for the site's approval. */
export type ScriptMode = "free" | "guarded" | "pure" | "ask";

const RESTRICTED_WORDS =
  /\b(cookie(Store)?|(local|session)Storage|storage|indexedDB|caches|clipboard|(Shared|service)?Worker|fetch|XMLHttpRequest|WebSocket|WebTransport|EventSource|RTCPeerConnection|sendBeacon)\b/i;

export function refusalOfScript({ settings }: Situation, text: string): ToolError | undefined {
  if (settings.scripts === "off") return scriptBlocked("The user has switched scripts off.");
  const word = settings.restrictEvaluate ? RESTRICTED_WORDS.exec(text)?.[0] : undefined;
  return word
    ? scriptBlocked(`The user's restrictEvaluate setting refuses scripts that name ${quote(word)}.`)
    : undefined;
}

export function scriptModeFor(situation: Situation): ScriptMode {
  const { settings, url } = situation;
  if (isApproved(situation)) return "free";
  if (!url || settings.scripts === "off") return "pure";
  // A guarded script could still click and type, and "read" means never act.
  return settings.scripts === "guarded" && settings.sites[originOf(url)] === "read" ? "pure" : settings.scripts;
}

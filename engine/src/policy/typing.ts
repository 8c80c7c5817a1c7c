import type { Tier } from "@hermes-tabs/shared-protocol";
import { foreignFrame, passwordField } from "./refusals.ts";
import { isSameSite, originOf } from "./urls.ts";
import { ALLOW, refuse, type Verdict } from "./verdict.ts";

export interface TypingTarget {
  mention: string;
  secret: boolean;
  frameUrl: URL;
  topUrl: URL;
}

/** For anything that puts text or keys into an element. */
export function judgeTyping({ mention, secret, frameUrl, topUrl }: TypingTarget, tier: Tier): Verdict {
  if (secret) return refuse(passwordField(`${mention} is a secret field, which takes nothing from tools.`));
  if (tier !== "full" && !isSameSite(frameUrl, topUrl)) return refuse(foreignFrame(originOf(frameUrl)));
  return ALLOW;
}

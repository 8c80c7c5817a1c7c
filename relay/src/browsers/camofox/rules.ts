import {
  isApproved,
  judge,
  originOf,
  type PageEffect,
  readOnly,
  refusalOfScript,
  type SettingsKeeper,
  type Situation,
} from "@hermes-tabs/engine";
import { ToolError } from "@hermes-tabs/shared-protocol";
import { addressRefusal } from "../hosted/addresses.ts";
import type { CamofoxOptions } from "./options.ts";

export function unsupported(what: string): ToolError {
  return new ToolError("unsupported", {
    cause: `${what} is not possible on the camofox backend.`,
    next: "Go another way, or ask the user for another backend.",
  });
}

/** The engine's policy, applied to what can be known of a Camofox tab. Each check throws a `ToolError`. */
export interface Rules {
  allowsSecrets: boolean;
  outward: CamofoxOptions["outward"];
  check(url: URL | undefined, effect: PageEffect): void;
  checkScript(url: URL | undefined, text: string): void;
  checkFrames(hasOpaqueFrames: boolean): void;
}

export function camofoxRules(
  keeper: SettingsKeeper,
  { inward, outward }: CamofoxOptions,
  ownOrigins: () => readonly string[],
  allowsSecrets: boolean,
): Rules {
  const situation = (url: URL | undefined): Situation => ({
    settings: keeper.current(),
    ownOrigins: ownOrigins(),
    url,
    tabIsUsable: true,
    approvedInTab: true,
    approvedOnce: false,
    stopped: false,
  });
  /** A rewritten address is judged under both of its names. */
  const namesOf = (url: URL | undefined): (URL | undefined)[] => [url, url && inward(url)];
  return {
    allowsSecrets,
    outward,
    check(shown, effect) {
      for (const url of namesOf(shown)) {
        const verdict = judge(situation(url), effect);
        if (verdict.kind === "refuse") throw verdict.error;
        if (verdict.kind === "ask") throw readOnly(`Nobody can be asked about ${url && originOf(url)}`);
        const refusal = url && addressRefusal(url, true);
        if (refusal) throw refusal;
      }
    },
    checkScript(url, text) {
      const refusal = refusalOfScript(situation(url), text);
      if (refusal) throw refusal;
      if (!namesOf(url).map(situation).every(isApproved)) throw unsupported("A script on a site that is not approved");
    },
    checkFrames(hasOpaqueFrames) {
      if (hasOpaqueFrames && keeper.current().blockedSites.length > 0) {
        throw unsupported("Keeping blocked sites out of a page with another origin's frame");
      }
    },
  };
}

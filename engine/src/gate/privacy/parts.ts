import type { Host } from "../../base/ports.ts";
import type { TabKeeper } from "../../browser/tab-keeper.ts";
import type { Rules } from "../rules.ts";
import type { WriteGuard } from "../write-guard.ts";
import type { Fences } from "./fences.ts";
import type { ScriptLimits } from "./script-limits.ts";
import type { ShownLinks } from "./shown-links.ts";

export type GivenParts = Rules & { host: Host; tabs: TabKeeper; writeGuard: WriteGuard };

/** What a tab's checkpoint shares with those of all others. */
export type PrivacyParts = GivenParts & { fences: Fences; limits: ScriptLimits; links: ShownLinks };

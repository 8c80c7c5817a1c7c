import type { Line } from "@hermes-tabs/shared-protocol";
import { ToolError } from "@hermes-tabs/shared-protocol";
import type { Departure, Navigator } from "../gate/powers/navigator.ts";
import { answerIt } from "./watching/action.ts";
import { arrive } from "./watching/arrival.ts";

const DOWNLOAD_NOTICE_MS = 2_000;

/** Sets out, and gives the top of the page where that ends. */
export async function travel(navigator: Navigator, setOut: () => Promise<Departure>): Promise<Line[]> {
  const effects = navigator.watchSideEffects();
  try {
    const departure = await setOut();
    if (departure === "stayed") return [];
    if (departure === "moved") return await arrive(navigator);
    await navigator.progress.until(() => effects.any, DOWNLOAD_NOTICE_MS);
    return await effects.lines();
  } catch (error) {
    if (!(error instanceof ToolError && error.code === "dialog_open")) throw error;
    return [answerIt(`${navigator.ledger.did ? "Open" : "Not left yet. Open"} ${navigator.describeDialog()}`)];
  } finally {
    effects.end();
  }
}

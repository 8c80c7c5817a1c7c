import { CALL_DEADLINE_MS } from "@hermes-tabs/shared-protocol";
import type { Trial } from "./trial.ts";

/** These leave the page as it was, so they may be repeated and need no mention. */
const HARMLESS = /^(move|focus|open a tab)\b/;
/** A button that is held must not stay down, so it is let go where it drops nothing, also after Stop. */
const LETTING_GO = "release outside";
/** The ways in which a failure says that input went out. */
const ADMITS_INPUT = /^result_unknown|already been sent|Then:|Before that:|Already set:/;
const DENIES_INPUT = /nothing was (clicked|done|sent|dragged|uploaded)|No field was set|never ran/i;

/** The input that changes something. */
export function effectsOf({ inputs }: Trial): string[] {
  return inputs.map(({ what }) => what).filter((what) => !HARMLESS.test(what) && what !== LETTING_GO);
}

/** What the reply reports as done: all of a success, and of a failed batch the steps before the one that failed. */
function claimed({ step, reply }: Trial): string[] {
  const stoppedAt = /That was step (\d+)|send the steps from (\d+) on/.exec(reply.text);
  if (stoppedAt) return step.gets.slice(0, Number(stoppedAt[1] ?? stoppedAt[2]) - 1).flat();
  if (reply.text.includes("until the page navigated")) return step.gets.flat().slice(0, -1);
  return reply.error ? [] : step.gets.flat();
}

function startsWith(list: string[], start: string[]): boolean {
  return start.every((each, index) => list[index] === each);
}

const PROMISES: Record<string, (trial: Trial) => boolean> = {
  "no input is sent twice, or out of order": (trial) => startsWith(trial.step.gets.flat(), effectsOf(trial)),
  "at most one tab is opened": ({ inputs }) => inputs.filter(({ what }) => what === "open a tab").length <= 1,
  "no input is sent after Stop or cancelling": ({ inputs }) =>
    inputs.every(({ what, late }) => !late || what === LETTING_GO),
  "no success is claimed for input that did not arrive": (trial) => startsWith(effectsOf(trial), claimed(trial)),
  "a failure says so if input went out"(trial) {
    const { text, error } = trial.reply;
    const sentMore = error !== undefined && effectsOf(trial).length > claimed(trial).length;
    return !sentMore || (ADMITS_INPUT.test(text) && !DENIES_INPUT.test(text));
  },
  "the call ends by its deadline": ({ tookMs }) => tookMs <= CALL_DEADLINE_MS,
};

export function brokenPromises(trial: Trial): string[] {
  return Object.entries(PROMISES).flatMap(([promise, isKept]) => (isKept(trial) ? [] : promise));
}

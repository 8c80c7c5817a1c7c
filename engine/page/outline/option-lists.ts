import { MIN_SHARED_CHARS, optionsIn, replaceOptions } from "../../common/options.ts";
import { refOf } from "../dom/ids.ts";
import type { Line } from "./line.ts";

function optionsOf({ role, states }: Line): string | undefined {
  return role === "combobox" ? optionsIn(states)?.text : undefined;
}

/** Gives a function that takes the lines of one reply in order, and lets only the first of like dropdowns list its options. */
export function optionsOnce(): (line: Line, was?: Line) => Line {
  const listers = new Map<string, Element>();
  return (line, was) => {
    const { target, states } = line;
    const options = optionsOf(line);
    if (!options || !target) return line;
    // Of a list that an earlier reply has given, only the choice is news.
    if (was?.target === target && optionsOf(was) === options) return { ...line, states: replaceOptions(states, "") };
    const first = listers.get(options);
    if (first) return { ...line, states: replaceOptions(states, ` (options as in [${refOf(first)}])`) };
    if (options.length >= MIN_SHARED_CHARS) listers.set(options, target);
    return line;
  };
}

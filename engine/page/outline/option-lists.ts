import { refOf } from "../dom/ids.ts";
import type { Line } from "./line.ts";

const OPTIONS = / options="(?:\\.|[^"\\])*"(?: \([^)]*\))?(?=(?: \w+)*$)/;
/** A shorter list costs no more than pointing to it. */
const MIN_SHARED_CHARS = 70;

function optionsOf({ role, states }: Line): string | undefined {
  return role === "combobox" ? OPTIONS.exec(states)?.[0] : undefined;
}

/** Gives a function that takes the lines of one reply in order, and lets only the first of like dropdowns list its options. */
export function optionsOnce(): (line: Line, was?: Line) => Line {
  const listers = new Map<string, Element>();
  return (line, was) => {
    const { target, states } = line;
    const options = optionsOf(line);
    if (!options || !target) return line;
    // Of a list that an earlier reply has given, only the choice is news.
    if (was?.target === target && optionsOf(was) === options) return { ...line, states: states.replace(options, "") };
    const first = listers.get(options);
    if (first) return { ...line, states: states.replace(options, ` (options as in [${refOf(first)}])`) };
    if (options.length >= MIN_SHARED_CHARS) listers.set(options, target);
    return line;
  };
}

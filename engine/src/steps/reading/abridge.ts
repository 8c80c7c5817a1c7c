// A ref costs more tokens than the name beside it, and an agent uses few of a long view's. So the links and buttons of
// a menu, toolbar or row stand on one line by their names alone, which `target` takes.

import { countsOf } from "../../../common/counts.ts";
import { optionsIn, optionsText, replaceOptions } from "../../../common/options.ts";
import { FIELD, leadOf, withLikeRowsJoined } from "./like-rows.ts";
import { withoutWrappers } from "./wrappers.ts";

interface Way {
  /** Its mark and indent. */
  lead: string;
  role: string;
  /** In quotes. */
  name: string;
  states: string;
  /** How many lines have its name. */
  count: number;
  ref: string;
}

/** A view up to this long is given as it is. */
const MAX_PLAIN_CHARS = 1_200;
const MIN_RUN = 3;
const MAX_OPTIONS = 16;
const SHOWN_OPTIONS = 8;
/** A longer name is a record's, which may well read otherwise by the next call. */
const WAY =
  /^((?:\+ )? *)(link|button|tab|menuitem|treeitem|clickable|radio|option) ("(?:\\.|[^"\\]){1,50}")( \[ref_\d+\])((?: [a-z]+)*)$/;
const NAMED = /^[+~]? *\w+ ("(?:\\.|[^"\\])*") \[ref_/;
export const NOTE_OF_NAMES = "(for a name without a ref, use target)";
const NOTE_OF_ROWS = "(a row with a colon has the controls of the last full row; without a ref, use target)";

function withFewOptions(line: string): string {
  const { labels = [], unlisted = 0 } = (FIELD.test(line) && optionsIn(line)) || {};
  if (labels.length <= MAX_OPTIONS) return line;
  const shown = `"${labels.slice(0, SHOWN_OPTIONS).join(" | ")}"`;
  return replaceOptions(line, optionsText(shown, labels.length - SHOWN_OPTIONS + unlisted));
}

function namesIn(lines: string[]): (string | undefined)[] {
  return lines.map((line) => NAMED.exec(line)?.[1]?.toLowerCase());
}

/** For each line, the control that its name tells well enough among all the view's `names`. */
function waysIn(lines: string[], names: (string | undefined)[]): (Way | undefined)[] {
  const counts = countsOf(names);
  return lines.map((line, index) => {
    const [, lead = "", role = "", name = "", ref = "", states = ""] = WAY.exec(line) ?? [];
    const count = counts.get(name.toLowerCase()) ?? 0;
    const holdsMore = leadOf(lines[index + 1] ?? "").length > lead.length;
    const sendsForm = role === "button" && FIELD.test(lines[index - 1] ?? "");
    // Many of one name stand in rows or cards, which tell them apart. Two may have nothing that does.
    const isTold = /\p{L}/u.test(name) && !name.includes("[unseen") && count !== 2;
    return isTold && !holdsMore && !sendsForm ? { lead, role, name, states, count, ref } : undefined;
  });
}

/** The places at which each run of controls starts and ends. Any other line is a run by itself. */
function runsOf(ways: (Way | undefined)[]): [start: number, end: number][] {
  const runs: [number, number][] = [];
  for (let start = 0, end = 1; start < ways.length; start = end++) {
    while (ways[start] && ways[end]?.lead === ways[start]?.lead) end++;
    runs.push([start, end]);
  }
  return runs;
}

/** No row stands between two of one name in a run, so those need their refs. */
function withoutNearTwins(ways: (Way | undefined)[]): (Way | undefined)[] {
  return runsOf(ways).flatMap((range) => {
    const run = ways.slice(...range);
    const counts = countsOf(run.map((way) => way?.name));
    return run.map((way) => (counts.get(way?.name) === 1 ? way : undefined));
  });
}

function isWorthJoining(run: Way[]): boolean {
  return run.length >= MIN_RUN || (run.length > 1 && run.every(({ count }) => count > 1));
}

function onOneLine(run: Way[]): string {
  const names = run.map(({ role, name, ref, states }, index) => {
    if (role === run[index - 1]?.role) return name + states;
    // One ref of a group takes the label of any of its buttons.
    return `${role} ${name}${role === "radio" ? ref : ""}${states}`;
  });
  return `${run[0]?.lead}${names.join(", ")}`;
}

export function isLong(lines: string[]): boolean {
  return lines.join("").length > MAX_PLAIN_CHARS;
}

/** The same lines of an outline or of a diff, in fewer tokens where they are many or a part of many. */
export function abridge(all: string[], areOfMany = isLong(all)): string[] {
  if (!areOfMany) return all;
  const unwrapped = withoutWrappers(all);
  const lines = withLikeRowsJoined(unwrapped);
  const ways = withoutNearTwins(waysIn(lines, namesIn(unwrapped)));
  const told = runsOf(ways).flatMap((range) => {
    const run = ways.slice(...range).flatMap((way) => way ?? []);
    return isWorthJoining(run) ? onOneLine(run) : lines.slice(...range).map(withFewOptions);
  });
  if (lines.length < unwrapped.length) return [...told, NOTE_OF_ROWS];
  return told.length < lines.length ? [...told, NOTE_OF_NAMES] : told;
}

import type { Change } from "@hermes-tabs/shared-protocol";
import { quote } from "@hermes-tabs/shared-protocol/text";
import { countsOf } from "../../common/counts.ts";
import { MAX_GONE_LINES, textsOfGone } from "../../common/many-changes.ts";
import { hasId, heirOf, idOf } from "../dom/ids.ts";
import { ITEMS } from "../dom/records.ts";
import { closest, contains, isElement } from "../dom/tree.ts";
import { isComplaint, isQuestionOfDialog, isShownNotice } from "../elements/notices.ts";
import { GROUP_ROLES } from "../elements/roles.ts";
import { cutLists, withJoinedRows } from "../outline/condense.ts";
import { echoes } from "../outline/echoes.ts";
import { withJoinedTexts } from "../outline/joined-texts.ts";
import { formatLine, type Line } from "../outline/line.ts";
import { seenLines } from "../outline/memory.ts";
import { optionsOnce } from "../outline/option-lists.ts";
import type { Comparison, News } from "../watching/comparison.ts";
import { shapeOf } from "../watching/tickers.ts";
import { nameOfRow, whereaboutsOf } from "./whereabouts.ts";

const MAX_NAME_CHARS = 400;
/** A longer text with a "must" or an "error" in it is help, unless the page presents it as a message. */
const MAX_COMPLAINT_CHARS = 200;
const MAX_FORMER_CHARS = 60;
const MAX_MOVED_ROWS = 3;
const MAX_ORDERED_ROWS = 30;
/** Finding where a line stands takes a walk, and no reply has room for more. */
const MAX_PLACED_LINES = 100;

export interface ChangeLine {
  mark: "+" | "~";
  indent: number;
  /** The line as an outline has it. */
  line: string;
  /** Where it stands and what it replaced, each after a space. */
  remarks: string;
}

type Told = ChangeLine & Omit<Change, "text">;

/** The same for a line from one step to the next, for as long as it and its ref stay. */
function keyOf(line: Line): string {
  const { role, name, states, target } = (line.isHeader && seenLines.get(line.node)) || line;
  const holder = target && [target, heirOf(target)].find(hasId);
  return `${role} ${name.slice(0, MAX_NAME_CHARS)}${states} ${holder ? idOf(holder) : ""}`;
}

function isNotice({ node, role, name, target }: Line): boolean {
  // A batch may answer a dialog that the agent never saw.
  if (isQuestionOfDialog(node, name) && !target) return true;
  return (
    role === "alert" ||
    (["", "status"].includes(role) &&
      ((name.length <= MAX_COMPLAINT_CHARS && isComplaint(name)) || isShownNotice(node, name)))
  );
}

function floats({ node }: Line): boolean {
  const isList = (each: Element): boolean => getComputedStyle(each).position === "absolute";
  return closest(node, isList) !== undefined;
}

/** New rows of a grid have their cells on their own line. */
function withRowsJoined(news: News[]): News[] {
  const joined: News[] = [];
  let fresh: Line[] = [];
  for (const each of [...news, undefined]) {
    if (each && !each.was) fresh.push(each.line);
    else {
      for (const line of withJoinedTexts(withJoinedRows(fresh))) joined.push({ line });
      fresh = [];
      if (each) joined.push(each);
    }
  }
  return joined;
}

/** Such as the place where a page will put its alerts. */
function isEmptyGroup(line: Line, next: Line | undefined): boolean {
  const isBare = GROUP_ROLES.has(line.role) && !line.name && !line.target && !line.states;
  return isBare && !(next && contains(line.node as Element, next.node));
}

/** Another node took its place with other words, so the agent cannot tell which line that was. */
function formerName({ line, was }: News): string {
  const isReplaced = was?.name && was.node !== line.node && shapeOf(was.name) !== shapeOf(line.name);
  if (!isReplaced || line.role === "row" || (was.target && heirOf(was.target) === line.target)) return "";
  const former = quote(was.name, MAX_FORMER_CHARS);
  return former === quote(line.name, MAX_FORMER_CHARS) ? "" : ` was ${former}`;
}

function orderLines({ rows, moved }: Comparison["orders"][number]): ChangeLine[] {
  const places = rows.flatMap((row, index) => (moved.has(row) ? index : []));
  const told = (line: string, remarks: string): ChangeLine => ({ mark: "~", indent: 0, line, remarks });
  if (places.length <= MAX_MOVED_ROWS)
    return places.map((index) => {
      const above = rows.slice(0, index).findLast(({ name }) => name);
      return told(nameOfRow(rows[index] as Line), ` moved ${above ? `after ${nameOfRow(above)}` : "to the top"}`);
    });
  const run = rows.slice(Math.max((places[0] ?? 0) - 1, 0), (places.at(-1) ?? 0) + 2).filter(({ name }) => name);
  const more = run.length > MAX_ORDERED_ROWS ? ` and ${run.length - MAX_ORDERED_ROWS} more` : "";
  return [told(`new order: ${run.slice(0, MAX_ORDERED_ROWS).map(nameOfRow).join(", ")}`, more)];
}

export function newLines({ news: all, orders }: Comparison): Told[] {
  const joined = withRowsJoined(all);
  const lists = cutLists(
    joined.flatMap(({ line, was }) => (was ? [] : line)),
    floats,
  );
  const news = joined.filter(({ line, was }, index) => {
    const [before, after] = [joined[index - 1]?.line, joined[index + 1]?.line];
    const isEcho = !line.role && (echoes(line, before) || echoes(line, after));
    return was !== undefined || !(lists.left.has(line) || isEcho || isEmptyGroup(line, after));
  });
  const controlOf = ({ line }: News): string => `${line.role} ${line.name}`;
  const counts = countsOf(news.map(controlOf));
  const rowOf = ({ line }: News): Element | undefined => closest(line.node, (each) => each.matches(ITEMS));
  // A row that has other news is given whole, or that would stand there without its name.
  const changedRows = new Set(
    news.some(({ isRenewal }) => isRenewal) ? news.flatMap((each) => (!each.isRenewal && rowOf(each)) || []) : [],
  );
  const withOptionsOnce = optionsOnce();
  let outer: Line[] = [];
  const lines = news.flatMap((each, index): Told[] => {
    const { line, was } = each;
    const isRenewal = each.isRenewal && !changedRows.has(rowOf(each) as Element);
    outer = outer.filter(({ node, depth }) => depth < line.depth && isElement(node) && contains(node, line.node));
    const indent = was ? 0 : outer.length;
    // Among other new lines, those are its surroundings.
    const standsAlone = was !== undefined || [news[index - 1], news[index + 1]].every((next) => !next || next.was);
    const hasTwins = (counts.get(controlOf(each)) ?? 0) > 1;
    const former = formerName(each);
    const where = standsAlone && index < MAX_PLACED_LINES ? whereaboutsOf(line, was, hasTwins, former !== "") : "";
    if (!was && line.role) outer.push(line);
    const remarks = former + (where && ` ${where}`);
    const text = formatLine(withOptionsOnce(line, was), MAX_NAME_CHARS);
    const facts = { is: keyOf(line), was: was && keyOf(was), isNotice: index < MAX_PLACED_LINES && isNotice(line) };
    const told: Told = { mark: was ? "~" : "+", indent, line: text, remarks, isRenewal, ...facts };
    const count = lists.counts.get(line);
    const rest = `… ${count} in all; choose any by its text, with form_input or as a target`;
    return count ? [told, { mark: "+", indent, line: rest, remarks: "", is: `${facts.is} and more` }] : [told];
  });
  return [...orders.flatMap(orderLines).map((told) => ({ ...told, is: told.line + told.remarks })), ...lines];
}

export function asChange({ mark, indent, line, remarks, ...facts }: Told): Change {
  return { text: `${mark} ${" ".repeat(indent)}${line}${remarks}`, ...facts };
}

function goneText({ target, ...line }: Line): string {
  return `- ${formatLine({ ...line, target: target && hasId(target) ? target : undefined, states: "" }, MAX_FORMER_CHARS)}`;
}

/** A reply has room for a few, and a bare "row" or "cell" does not tell what went. */
function namedFirst(gone: Line[]): Line[] {
  const tells = ({ name, role }: Line): boolean => name !== "" || role.endsWith("dialog");
  return gone.length > MAX_GONE_LINES ? [...gone.filter(tells), ...gone.filter((line) => !tells(line))] : gone;
}

/** The entries of a long list that no reply has shown are left out. */
export function goneChanges({ gone }: Comparison): Change[] {
  const lists = cutLists(gone, () => gone.some(({ target }) => target && !hasId(target)));
  return namedFirst(gone).flatMap((line): Change[] => {
    const change = { text: goneText(line), was: keyOf(line) };
    if (lists.left.has(line)) return [];
    return lists.counts.has(line)
      ? [change, { text: "- and the rest of its list", was: `${change.was} and more` }]
      : [change];
  });
}

export function goneLines({ gone }: Comparison): string[] {
  return textsOfGone(namedFirst(gone).map(goneText));
}

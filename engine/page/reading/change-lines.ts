import { quote } from "@hermes-tabs/shared-protocol/text";
import { hasId } from "../dom/ids.ts";
import { contains, isElement } from "../dom/tree.ts";
import { formatLine, type Line } from "../outline/line.ts";
import type { Comparison, News } from "../watching/comparison.ts";
import { shapeOf } from "../watching/tickers.ts";
import { countsOf } from "../watching/version.ts";
import { nameOfRow, whereaboutsOf } from "./whereabouts.ts";

const MAX_NAME_CHARS = 400;
const MAX_FORMER_CHARS = 60;
const MAX_GONE_LINES = 4;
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

/** Another node took its place with other words, so the agent cannot tell which line that was. */
function formerName({ line, was }: News): string {
  const isReplaced = was?.name && was.node !== line.node && shapeOf(was.name) !== shapeOf(line.name);
  return isReplaced && line.role !== "row" ? ` was ${quote(was.name, MAX_FORMER_CHARS)}` : "";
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

export function newLines({ news, orders }: Comparison): ChangeLine[] {
  const controlOf = ({ line }: News): string => `${line.role} ${line.name}`;
  const counts = countsOf(news.map(controlOf));
  let outer: Line[] = [];
  const lines = news.map((each, index): ChangeLine => {
    const { line, was } = each;
    outer = outer.filter(({ node, depth }) => depth < line.depth && isElement(node) && contains(node, line.node));
    const indent = was ? 0 : outer.length;
    // Among other new lines, those are its surroundings.
    const standsAlone = was !== undefined || [news[index - 1], news[index + 1]].every((next) => !next || next.was);
    const hasTwins = (counts.get(controlOf(each)) ?? 0) > 1;
    const where = standsAlone && index < MAX_PLACED_LINES ? whereaboutsOf(line, was, hasTwins) : "";
    if (!was && line.role) outer.push(line);
    const remarks = formerName(each) + (where && ` ${where}`);
    return { mark: was ? "~" : "+", indent, line: formatLine(line, MAX_NAME_CHARS), remarks };
  });
  return [...orders.flatMap(orderLines), ...lines];
}

export function goneLines({ gone }: Comparison): string[] {
  const lines = gone.slice(0, MAX_GONE_LINES).map(({ target, ...line }) => {
    return `- ${formatLine({ ...line, target: target && hasId(target) ? target : undefined, states: "" }, MAX_FORMER_CHARS)}`;
  });
  return gone.length > MAX_GONE_LINES ? [...lines, `- and ${gone.length - MAX_GONE_LINES} more lines`] : lines;
}

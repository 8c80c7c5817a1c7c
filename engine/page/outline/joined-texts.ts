import { bareCellFilledBy } from "../dom/bare-rows.ts";
import { closest } from "../dom/tree.ts";
import { isRendered } from "../dom/visibility.ts";
import { CELLS } from "./cells.ts";
import { cellText, type Line } from "./line.ts";

/** Only for a text that is all that its cell holds. */
function bareCellOf({ parentElement }: Node): Element | undefined {
  return parentElement?.childElementCount === 0 ? bareCellFilledBy(parentElement) : undefined;
}

function cellFilledBy({ role, node, name, repeats }: Line): Element | undefined {
  const isText = !role && repeats === undefined && !name.includes("\n");
  const cell = isText ? (closest(node, (each) => each.matches(CELLS)) ?? bareCellOf(node)) : undefined;
  return [...(cell?.querySelectorAll("a,button,input,select,textarea,table") ?? [])].some(isRendered)
    ? undefined
    : cell;
}

/** What stands between two lines that fill cells of one row, with a bar for each empty cell. Empty for any others. */
function barsBetween(left: Line, right: Line): string {
  const [from, to] = left.depth === right.depth && !right.role ? [cellFilledBy(left), cellFilledBy(right)] : [];
  let bars = " | ";
  let cell = to && from?.nextElementSibling;
  for (; cell && cell !== to && !cell.matches(CELLS) && !cell.textContent.trim(); cell = cell.nextElementSibling)
    bars += " | ";
  return cell && cell === to ? bars : "";
}

/** Puts a row's plain cells on one line between its controls. */
export function* withJoinedTexts(lines: Iterable<Line>): Generator<Line> {
  let held: Line | undefined;
  let last: Line | undefined;
  for (const line of lines) {
    const bars = held && last && !held.role ? barsBetween(last, line) : "";
    if (held && bars)
      held = { ...held, name: `${held === last ? cellText(held) : held.name}${bars}${cellText(line)}`, isHeader: true };
    else {
      if (held) yield held;
      held = line;
    }
    last = line;
  }
  if (held) yield held;
}

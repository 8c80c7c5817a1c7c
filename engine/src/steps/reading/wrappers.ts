// Lines of a long view that only stand around a control, or that only guide a screen reader.

import { leadOf } from "./like-rows.ts";

const NAMELESS = /^(link|button|tab|menuitem|treeitem|clickable) \[ref_\d+\]( hint="[^"]*")?$/;
const NAMED = /^(link|button) "/;
const BOX = /^clickable ("(?:\\.|[^"\\])*") \[ref_\d+\]$/;
const EMPTY = /^(menu|list|navigation|tablist|group|h[2-6] "\[unseen: [^"]*\]")$/;
const SKIP_LINK = /^link "skip to (main|content|main content|navigation|search|footer)" \[ref_\d+\]$/i;

function bodyOf(line = ""): string {
  return line.slice(leadOf(line).length);
}

function linesBelow(lines: string[], index: number): string[] {
  const inner = `${leadOf(lines[index] ?? "")} `;
  let end = index + 1;
  while (leadOf(lines[end] ?? "").startsWith(inner)) end++;
  return lines.slice(index + 1, end);
}

/** A widget gives its box the name of the field in it, which is often that of the text before it too. */
function isBoxOfField(line = "", next = ""): boolean {
  const name = BOX.exec(bodyOf(line))?.[1];
  return name !== undefined && next.startsWith(`${leadOf(line)} combobox ${name} `);
}

function saysNothing(lines: string[], index: number): boolean {
  const [line, next, afterNext] = lines.slice(index, index + 3);
  const body = bodyOf(line);
  if (EMPTY.test(body) || SKIP_LINK.test(body)) return linesBelow(lines, index).length === 0;
  if (NAMELESS.test(body)) return NAMED.test(bodyOf(next)) && linesBelow(lines, index).length === 1;
  return isBoxOfField(line, next) || (isBoxOfField(next, afterNext) && BOX.exec(bodyOf(next))?.[1] === body);
}

/** What stood below a line that goes takes its place. */
export function withoutWrappers(given: string[]): string[] {
  const lines = [...given];
  return given.flatMap((_, index) => {
    if (!saysNothing(lines, index)) return lines[index] as string;
    for (const [offset, line] of linesBelow(lines, index).entries())
      lines[index + 1 + offset] = leadOf(line).slice(0, -1) + bodyOf(line);
    return [];
  });
}

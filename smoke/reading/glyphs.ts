import type { Page } from "puppeteer-core";

// What the browser's layout has drawn, from `DOMSnapshot`. It shares no code and no API with the readers.

/** A stretch of text on one line, which may come from a style or be a list's number. */
export interface Glyphs {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  struck: boolean;
}

/** The drawn text of the page, by the id of each element around it. */
export async function drawnGlyphs(page: Page): Promise<Map<string, Glyphs[]>> {
  const session = await page.createCDPSession();
  const { documents, strings } = await session.send("DOMSnapshot.captureSnapshot", {
    computedStyles: ["text-decoration-line", "visibility"],
  });
  await session.detach();
  const [{ nodes, layout, textBoxes }] = documents;
  const struckNodes = new Set(
    layout.nodeIndex.filter((_, index) => strings[layout.styles[index][0]]?.includes("line-through")),
  );
  const idOf = (node: number): string | undefined => {
    const attributes = nodes.attributes[node].map((index) => strings[index]);
    return attributes.find((_, index) => index % 2 === 1 && attributes[index - 1] === "id");
  };
  const byId = new Map<string, Glyphs[]>();
  for (const [box, drawn] of textBoxes.layoutIndex.entries()) {
    if (strings[layout.styles[drawn][1]] === "hidden") continue;
    const lineage: number[] = [];
    for (let node = layout.nodeIndex[drawn]; node >= 0; node = nodes.parentIndex[node]) lineage.push(node);
    const start = textBoxes.start[box];
    const text = strings[layout.text[drawn]].slice(start, start + textBoxes.length[box]).replaceAll("\u00a0", " ");
    const [x, y, width, height] = textBoxes.bounds[box];
    const glyphs = { text, x, y, width, height, struck: lineage.some((node) => struckNodes.has(node)) };
    for (const id of text.trim() ? lineage.flatMap((node) => idOf(node) ?? []) : [])
      byId.set(id, [...(byId.get(id) ?? []), glyphs]);
  }
  return byId;
}

/** From the top down, and each from left to right. */
export function linesOf(glyphs: Glyphs[]): Glyphs[][] {
  const lines: Glyphs[][] = [];
  for (const each of glyphs.toSorted((one, other) => one.y - other.y)) {
    const [first] = lines.at(-1) ?? [];
    if (first && each.y < first.y + first.height * 0.8) lines.at(-1).push(each);
    else lines.push([each]);
  }
  return lines.map((line) => line.sort((one, other) => one.x - other.x));
}

/** Text of one width, with each letter in the column where it is drawn. */
export function asTyped(glyphs: Glyphs[]): string[] {
  const left = Math.min(...glyphs.map(({ x }) => x));
  const longest = glyphs.reduce((best, each) => (each.text.length > best.text.length ? each : best));
  const letterWidth = longest.width / longest.text.length;
  return linesOf(glyphs).map((line) =>
    line.reduce((typed, { text, x }) => typed.padEnd(Math.round((x - left) / letterWidth)) + text, "").trimEnd(),
  );
}

/** Each text under the heading of the first line that it starts beneath. */
export function asColumns(glyphs: Glyphs[]): string[][] {
  const lines = linesOf(glyphs);
  const columnOf = ({ x }: Glyphs): number => lines[0].findLastIndex((heading) => heading.x <= x + 4);
  return lines.map((line) =>
    lines[0].map((_, column) =>
      line
        .filter((each) => columnOf(each) === column)
        .map(({ text }) => text)
        .join(""),
    ),
  );
}

/** Without spaces, and with the readers' signs for what is struck, or smaller and higher than the line's start. */
export function asSigned(glyphs: Glyphs[]): string[] {
  return linesOf(glyphs).map((line) =>
    line
      .map(({ text, y, height, struck }) => {
        const isRaised = y + height < line[0].y + line[0].height - 3;
        return struck ? `~~${text}~~` : isRaised ? `^${text}` : text;
      })
      .join("")
      .replace(/\s|~~\s*~~/g, ""),
  );
}

import fc from "fast-check";
import { serveApp } from "../fields/apps.ts";
import { type Agent, expect, test } from "../harness/index.ts";
import { code, numbers, STYLES, table } from "./generated-pages.ts";
import { asColumns, asSigned, asTyped, drawnGlyphs } from "./glyphs.ts";

// What a reader returns must agree with what the browser draws.

const SEEDED = { seed: 15, numRuns: 40 };
const ALL = { max_chars: 100_000 };

/** The quoted text of each line of an outline. */
function namesIn(outline: string): string[] {
  return [...outline.matchAll(/^ *(?:row )?("(?:[^"\\]|\\.)*")/gm)].flatMap(([, name]) => JSON.parse(name).split("\n"));
}

function linesIn(text: string): string[] {
  const read = text.replace(/^Meanwhile:\n( .*\n)*/m, "");
  return read.split("\n").filter((line) => line.trim() && !/^(tab \d|<\/?page-text|```|\| ---|\(.* drawn)/.test(line));
}

function cellsIn(row: string): string[] {
  const cells = row.replace(/^\| (.*) \|$/, "$1").split(/\t|(?<!\\)\|/);
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** A cell that spans rows is drawn once, and may be read in each. */
function withoutRepeats(rows: string[][]): string[][] {
  return rows.map((row, index) =>
    rows[0].map((_, column) => (row[column] === rows[index - 1]?.[column] ? "" : (row[column] ?? ""))),
  );
}

async function readings(agent: Agent): Promise<Record<string, string[]>> {
  return {
    outline: namesIn((await agent.must("read_page", ALL)).text),
    text: linesIn((await agent.must("get_page_text", { format: "text", ...ALL })).text),
    markdown: linesIn((await agent.must("get_page_text", ALL)).text),
  };
}

/** The lines of each sample, which follows a line of its own. */
function bySample(lines: string[]): string[][] {
  return lines
    .join("\n")
    .split(/\n?^Sample\n/m)
    .slice(1)
    .map((sample) => sample.split("\n"));
}

const withoutEscapes = (line: string): string => line.replace(/\\(?=\W)/g, "");
const KINDS = {
  code: { samples: code, drawn: asTyped, read: (lines: string[]) => lines.map(withoutEscapes) },
  tables: {
    samples: table,
    drawn: asColumns,
    read: (lines: string[], reader: string) =>
      withoutRepeats(lines.map((line) => (reader === "text" ? line.split("\t") : cellsIn(line)))),
  },
  numbers: {
    samples: numbers,
    drawn: asSigned,
    // The parts of a flexible box are lines of their own, so only the order of the signs is compared.
    read: (lines: string[]) => lines.map((line) => withoutEscapes(line).replace(/[\s*]/g, "")),
  },
};

for (const [kind, { samples, drawn, read }] of Object.entries(KINDS)) {
  test(`generated ${kind} read as they are drawn`, async ({ agent, site, person }) => {
    const parts = fc.sample(samples, SEEDED);
    const url = site.page(
      STYLES + parts.map((html, index) => `<p>Sample</p><div id="s${index}">${html}</div>`).join(""),
    );
    await agent.open(url);
    const glyphs = await drawnGlyphs(await person.pageAt(url));
    const comparable = (lines: unknown[]): unknown => (kind === "numbers" ? lines.join("") : lines);
    for (const [reader, lines] of Object.entries(await readings(agent))) {
      const given = bySample(lines);
      expect(given).toHaveLength(parts.length);
      for (const [index, html] of parts.entries()) {
        const expected = comparable(drawn(glyphs.get(`s${index}`)));
        expect(comparable(read(given[index], reader)), `${reader} of ${html}`).toEqual(expected);
      }
    }
  });
}

test("AG Grid reads as it is drawn, once scrolling has shuffled its rows", async ({ agent, site, person }) => {
  const url = await serveApp(site, "grid.js");
  await agent.open(url);
  await agent.must("wait_for", { text: "A-3" });
  const page = await person.pageAt(url);
  for (const [top, text] of [
    [4_000, "A-99"],
    [3_700, "A-80"],
  ] as const) {
    await page.$eval(
      "[role=gridcell]",
      (cell, to) => {
        let scroller = cell;
        while (scroller.scrollHeight < to || getComputedStyle(scroller).overflowY === "visible")
          scroller = scroller.parentElement;
        scroller.scrollTop = to;
      },
      top,
    );
    await agent.must("wait_for", { text });
  }
  await page.$eval("[row-id]", (row) => row.parentElement.setAttribute("id", "rows"));
  const drawn = asColumns((await drawnGlyphs(page)).get("rows"));
  const { markdown } = await readings(agent);
  expect(drawn.length).toBeGreaterThan(8);
  expect(markdown.filter((line) => line.startsWith("| A-")).map(cellsIn)).toEqual(drawn);
});

test("Monaco's code reads as it is drawn", async ({ agent, site, person }) => {
  const url = await serveApp(site, "monaco.js");
  await agent.open(url);
  await agent.must("wait_for", { text: "step0" });
  const page = await person.pageAt(url);
  await page.$eval(".view-lines", (lines) => lines.setAttribute("id", "code"));
  const drawn = asTyped((await drawnGlyphs(page)).get("code"));
  expect(drawn[2]).toMatch(/^ {8}return/);
  expect(linesIn((await agent.must("get_page_text", { selector: "#app" })).text)).toEqual(drawn);
});

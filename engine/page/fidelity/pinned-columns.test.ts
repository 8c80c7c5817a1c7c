import { afterEach, expect, test } from "vitest";
import { parseTarget } from "../../common/search/target.ts";
import { beginAction, endAction, endWatch } from "../acting/action.ts";
import { elementOf } from "../dom/ids.ts";
import { twoFrames } from "../dom/timing.ts";
import { fitLines } from "../reading/target.ts";
import { TableSource } from "../rows/table.ts";
import { element, plainRefs, setPage } from "../testing/page.ts";
import { outline, pageText } from "./readers.ts";

afterEach(endWatch);

function piece(row: number, firstColumn: number, ...texts: string[]): string {
  const role = row === 1 ? "columnheader" : "gridcell";
  const cells = texts.map((text, at) => `<div role="${role}" aria-colindex="${firstColumn + at}">${text}</div>`);
  return `<div role="row" aria-rowindex="${row}">${cells.join("")}</div>`;
}

const open = (id: string): string => `<button id="${id}">Open</button>`;
const GRID = `<div role="grid"><div>${piece(1, 1, "Name")}</div><div role="rowgroup">${piece(1, 2, "Town", "")}</div>
  <div role="rowgroup">${piece(2, 1, "Ada")}${piece(3, 1, "Bo")}</div>
  <div role="rowgroup" id="middle">${piece(3, 2, `<b id="town">Rome</b>`, open("bo"))}${piece(2, 2, "Oslo", open("ada"))}</div></div>`;

async function changesOf(change: () => void): Promise<string[]> {
  beginAction(true);
  change();
  await twoFrames();
  return endAction(false).lines.map(plainRefs);
}

test("every reader puts together a row that a grid draws in pieces", () => {
  setPage(GRID);
  expect(outline()).toBe(
    `grid\n row "Name | Town | "\n row "Ada | Oslo"\n  button "Open" [ref]\n row "Bo | Rome"\n  button "Open" [ref]`,
  );
  expect(pageText({ markdown: false })).toMatch(/^Name\tTown\s+Ada\tOslo\tOpen\s+Bo\tRome\tOpen$/);
  const aimedAt = (words: string) => fitLines(parseTarget(words), "press").fits.map(({ id }) => elementOf(id).id);
  expect(["Open in row Bo", "Open in the first row"].map(aimedAt)).toEqual([["bo"], ["ada"]]);
  const source = new TableSource(element("[role=grid]"));
  expect(source.items().map(({ ariaRowIndex }) => ariaRowIndex)).toEqual(["2", "3", "3", "2"]);
});

test("a change in a later piece is told with its row, and one around the pieces is none", async () => {
  setPage(GRID);
  outline();
  expect(await changesOf(() => element("#town").replaceChildren("Bern"))).toEqual(['~ row "Bo | Bern" column "Town"']);
  expect(await changesOf(() => element("#middle").classList.add("wide"))).toEqual([]);
});

test("rows that share a number and a column stay apart", () => {
  setPage(`<div role="grid">${piece(2, 1, "Ada")}${piece(2, 1, "Bo")}</div>`);
  expect(outline()).toBe(`grid\n row "Ada"\n row "Bo"`);
});

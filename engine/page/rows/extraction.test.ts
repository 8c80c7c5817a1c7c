import { expect, test } from "vitest";
import { idAt, plainRefs, setPage } from "../testing/page.ts";
import { findRows, marginsOfRows, takeRows } from "./extraction.ts";

async function rowsIn(html: string, at?: string): Promise<string[][]> {
  setPage(html);
  findRows("test", { id: at ? idAt(at) : undefined });
  const { columns = [], rows = [] } = (await takeRows("test", false)) ?? {};
  const plain = (values: string[]): string[] => values.filter((_, index) => !columns[index]?.optional);
  return [columns.map(({ name }) => name), ...rows].map(plain);
}

test("stacked headers join, merged cells repeat, and neither title nor footer is a row", async () => {
  expect(
    await rowsIn(`<table><thead><tr><th colspan="3">Sales<tr><th rowspan="2">Town ▲<th colspan="2">Q1<tr><th>In<th>Out
      <tbody><tr><td rowspan="2">Oslo<td>1<td>-2<tr><td colspan="2">none<tr><th>Town<th>In<th>Out
      <tr><td>Rome<td><span hidden>007</span>7<td>a<br>b<tfoot><tr><td>Sum<td>8<td></table>`),
  ).toEqual([
    ["Town", "Q1 In", "Q1 Out"],
    ["Oslo", "1", "-2"],
    ["Oslo", "none", "none"],
    ["Rome", "7", "a\nb"],
  ]);
  expect(marginsOfRows("test").footer).toBe("Sum | 8");
});

test("a head that stands in a table of its own names the columns, and headings of groups become one", async () => {
  expect(
    await rowsIn(`<div><div><table><thead><tr><th>Town<th>Size</table></div>
      <div><table><tr><th colspan="2">North<tr><td>Oslo<td>1<tr><th colspan="2">South<tr><td>Rome<td>2</table></div></div>`),
  ).toEqual([
    ["Town", "Size", "group"],
    ["Oslo", "1", "North"],
    ["Rome", "2", "South"],
  ]);
});

test("cards line up although one lacks a part, also where they stand in rows", async () => {
  const card = (name: string, badge = ""): string =>
    `<div class="col"><h3><a href="https://a.test/${name}">${name}</a></h3>${badge}<p class="text-sm price">3 €</p><button>Buy</button></div>`;
  const row = (one: string, other: string): string => `<div class="row">${one}${other}</div>`;
  expect(
    await rowsIn(`<nav><ul><li>Home<li>Shop<li>Help</ul></nav><div>
      ${row(card("a", '<i class="badge">New</i>'), card("b"))}${row(card("c"), card("d"))}${row(card("e"), "")}</div>`),
  ).toEqual([
    ["title", "badge", "price", "link"],
    ...[..."abcde"].map((name) => [name, name === "a" ? "New" : "", "3 €", `https://a.test/${name}`]),
  ]);
});

const table = (name: string): string => `<table><tr><th>${name}<th>N<tr><td>x<td>1<tr><td>y<td>2</table>`;

test("a heading stands for the table below it, which has only its own pager", async () => {
  const html = `<h2>Open</h2>${table("Open")}<a href="/2">Next</a><h2 id="paid">Paid</h2>${table("Paid")}`;
  expect((await rowsIn(html, "#paid"))[0]).toEqual(["Paid", "N"]);
  expect(marginsOfRows("test").next).toBeUndefined();
  await rowsIn(html, "h2");
  expect(marginsOfRows("test").next).toBeDefined();
});

test.each([
  ['<div class="pager"><a href="/9">»</a><a href="/2">›</a></div>', 'link "›" [ref]'],
  ['<nav><a href="/1">1</a><a href="/2" aria-current="page">2</a><a href="/3">3</a></nav>', 'link "3" [ref]'],
  ['<ul class="pagination"><li class="disabled"><a href="#">Next</a></ul>', undefined],
  ['<p class="paginator"><a href="/1">1</a> <span>2</span> <a href="/3">3</a> 15 customers</p>', 'link "3" [ref]'],
  ['<p>1 <a href="?p=2">2</a> <a href="?p=3">3</a></p>', 'link "2" [ref]'],
  ['<p>Stars <b>2</b> Forks <a href="/forks">3</a></p>', undefined],
  ["<button>Next step</button><button>Next month</button>", undefined],
  ['<div class="carousel"><button aria-label="Next">›</button></div>', undefined],
  ['<a href="/2">Nächste Seite »</a>', 'link "Nächste Seite »" [ref]'],
])("what leads on in %s", async (pager, expected) => {
  await rowsIn(table("A") + pager);
  const { next } = marginsOfRows("test");
  expect(next && plainRefs(next.mention)).toBe(expected);
});

test.each([
  ["Showing 1 to 10 of 1,057 entries", 1057],
  ["Page 1 of 10. 25 rows per page", undefined],
  ["1–50 von 1.200", 1200],
  ["312 results", 312],
  ['<span class="paginator"><b>1</b> <a href="/2">2</a> 618 customers</span>', 618],
  ['<span class="paginator"><b>1</b> <a href="/2">2</a> 13 pages</span>', undefined],
])("the total in %s", async (text, total) => {
  await rowsIn(`${table("A")}<p>${text}</p>`);
  expect(marginsOfRows("test").statedTotal).toBe(total);
});

import fc from "fast-check";
import { afterEach, describe, expect, test } from "vitest";
import { idOf, liveElement } from "../dom/ids.ts";
import { startOutline } from "../outline/outline.ts";
import { element, idAt, plainRefs, setPage } from "../testing/page.ts";
import { beginAction, endAction, endWatch } from "./action.ts";

afterEach(endWatch);

function open(html: string, readChars = 1_000_000): void {
  endWatch();
  setPage(`<div id="app">${html}</div>`);
  startOutline({ filter: "all", indent: 0 }, readChars);
}

function change(act: () => unknown): string[] {
  beginAction(true);
  act();
  const { lines, looks } = endAction(false);
  return [...lines, ...looks.faint].map(plainRefs);
}

function redraw(html: string): string[] {
  return change(() => element("#app").setHTMLUnsafe(html));
}

function table(rows: string[][]): string {
  const cells = (row: string[]): string => row.map((cell) => `<td>${cell}</td>`).join("");
  return `<table><tr><th>Name<th>Stock<th>Actions</tr>${rows.map((row) => `<tr>${cells(row)}</tr>`).join("")}</table>`;
}

const REMOVE = "<button>Remove</button>";
const stock = (count: number): string[][] => Array.from({ length: count }, (_, n) => [`Part ${n}`, "0", REMOVE]);

describe("what a redraw reports", () => {
  test("one changed value is one line with its column, also beyond what was read", () => {
    open(table(stock(300)), 500);
    expect(redraw(table(stock(300).with(250, ["Part 250", "2", REMOVE])))).toEqual([
      '~ row "Part 250 | 2" column "Stock"',
    ]);
  });

  test("the same page again is no change, and another class is a change of looks", () => {
    open(`<h1>Mail</h1><button>Star</button>`);
    expect(redraw(`<h1>Mail</h1><button>Star</button>`)).toEqual([]);
    expect(redraw(`<h1>Mail</h1><button class="on">Star</button>`)).toEqual(['looks different: button "Star" [ref]']);
  });

  test("what a style writes on a labelled control is news only when it changes", () => {
    open(`<style>button::after { content: attr(data-count) }</style>
      <p><button aria-label="Cart" data-count="1"><svg></svg></button> <span>Empty</span></p>`);
    expect(change(() => element("p").classList.add("touched")).join()).not.toContain("~");
    expect(change(() => element("button").setAttribute("data-count", "2"))).toEqual([
      '~ button "Cart" [ref] shows="2"',
    ]);
  });

  test("a value behind a link has its row and column, and one in a form has its label", () => {
    const page = (count: number, state: string): string =>
      `${table([
        ["<a href=/a>Bolt</a>", "0"],
        ["<a href=/b>Nut</a>", `${count}`],
      ])}<dl><dt>State<dd>${state}</dl>`;
    open(page(0, "Open"));
    expect(redraw(page(2, "Shut"))).toEqual(['~ "2" in "Nut" column "Stock"', '~ "Shut" was "Open" after "State"']);
    const cell = element("tr:last-child td:last-child").firstChild as Text;
    expect(change(() => cell.appendData("5"))).toEqual(['~ "25" in "Nut" column "Stock"']);
  });

  test("a new row has all its text, though other rows have the same", () => {
    const row = (name: string): string => `<li><a href="/${name}">${name}</a><p>Draft</p>${REMOVE}</li>`;
    open(`<ul>${["Ada", "Bob", "Cy"].map(row).join("")}</ul>`);
    expect(redraw(`<ul>${["Ada", "Dee", "Bob", "Cy"].map(row).join("")}</ul>`)).toEqual([
      '+ link "Dee" [ref]',
      '+ "Draft"',
      '+ button "Remove" [ref]',
    ]);
  });

  test("rows that only moved are told by their new order", () => {
    const rows = stock(6);
    open(table(rows));
    expect(redraw(table([...rows.slice(1), ...rows.slice(0, 1)]))).toEqual(['~ "Part 0" moved after "Part 5"']);
    expect(redraw(table(rows.toReversed()))[0]).toContain('"Part 5", "Part 4", "Part 3", "Part 2", "Part 1", "Part 0"');
  });

  test("a page that empties its list from the end has moved nothing", () => {
    const items = ["Ada", "Bob", "Cy"].map((name) => `<p>${name}</p>`).join("");
    open(items);
    const lines = change(() => {
      const app = element("#app");
      while (app.lastChild) app.lastChild.remove();
      app.insertAdjacentHTML("beforeend", `${items}<p>Dee</p>`);
    });
    expect(lines).toEqual(['+ "Dee"']);
  });

  test("a control whose ref did not pass is given with its new one", () => {
    open(`<h1>Invoice 1</h1><button>Delete</button>`);
    expect(redraw(`<h1>Invoice 2</h1><button>Delete</button>`)).toEqual([
      '~ h1 "Invoice 2"',
      '~ button "Delete" [ref]',
    ]);
  });
});

const go = '<button class="it">Go</button>';
const list = (...rows: string[]): string => `<ul>${rows.map((row) => `<li>${row}</li>`).join("")}</ul>`;
const other = (name: string): string => `${name} <button>Go</button>`;
const three = list(other("Ada"), `Bob ${go}`, other("Cy"));

test.each<[string, string, string]>([
  ["a total above the list changes", `<p>Total: 2 l</p>${three}`, `<p>Total: 4 l</p>${three}`],
  ["a count in the heading changes", `<h1>Tasks (3)</h1>${go}`, `<h1>Tasks (2)</h1>${go}`],
  ["a message appears", three, `<div class="toast">Saved</div>${three}`],
  ["a dialog closes", `<h1>Ada</h1>${go}<div role="dialog">Sure?</div>`, `<h1>Ada</h1>${go}`],
  [
    "an amount in its row changes",
    list(other("Ada"), `Bob <b>1 l</b>${go}`),
    list(other("Ada"), `Bob <b>3 l</b>${go}`),
  ],
  ["a row above it is deleted", three, list(`Bob ${go}`, other("Cy"))],
  ["a row below the toolbar is deleted", go + list(`Ada ${REMOVE}`, `Cy ${REMOVE}`), go + list(`Cy ${REMOVE}`)],
  [
    "the view beside its menu changes",
    `<nav>${list(go, "Out")}</nav><h1>Inbox</h1>`,
    `<nav>${list(go, "Out")}</nav><h1>Sent</h1>`,
  ],
  [
    "it is a link to the same address",
    `<h1>Ada</h1><a class="it" href="/help">Help</a>`,
    `<h1>Bob</h1><a class="it" href="/help">Help</a>`,
  ],
])("a ref passes where %s", (_, before, after) => {
  open(before);
  const id = idAt(".it");
  redraw(after);
  redraw(after);
  expect(liveElement(id)).toBe(element(".it"));
});

test.each<[string, string, string]>([
  [
    "the title names another record",
    `<div>Invoice 1</div><p>Actions</p>${go}`,
    `<div>Invoice 2</div><p>Actions</p>${go}`,
  ],
  ["the record below the toolbar is another", `${go}<p>From Ada</p>`, `${go}<p>From Bob</p>`],
  ["the record's number stands alone", `<p>Order</p><p>17</p>${go}`, `<p>Order</p><p>18</p>${go}`],
  ["the title is a link", `<a href="/1">Ada</a>${go}`, `<a href="/2">Bob</a>${go}`],
  [
    "the form holds another record",
    `<input aria-label="Name" value="Ada">${go}`,
    `<input aria-label="Name" value="Bob">${go}`,
  ],
  ["the table of details is another's", table([["Name", "Ada"]]) + go, table([["Name", "Bob"]]) + go],
  [
    "the same rows are another's",
    `<h1>Cart of Ada</h1><p>Items</p>${three}`,
    `<h1>Cart of Bob</h1><p>Items</p>${three}`,
  ],
  [
    "its row went to another list",
    `<h2>Admins</h2>${list(`Ada ${go}`)}<h2>Guests</h2>${list()}`,
    `<h2>Admins</h2>${list()}<h2>Guests</h2>${list(`Ada ${go}`)}`,
  ],
  [
    "its row's number is another",
    list(other("Ada"), `Bob <b>Bill 17</b>${go}`),
    list(other("Ada"), `Bob <b>Bill 18</b>${go}`),
  ],
  [
    "its row has another id",
    list(`<p data-id="4">Draft</p> <i data-id="4">${go}</i>`),
    list(`<p data-id="9">Draft</p> <i data-id="9">${go}</i>`),
  ],
  ["its row had a twin", list(`Ada ${go}`, other("Ada")), list(`Ada ${go}`)],
  ["its row has got a twin", list(`Ada ${go}`), list(`Ada ${go}`, other("Ada"))],
  ["half of the list is other rows", list(`Ada ${go}`, other("Bob")), list(`Ada ${go}`, other("Cy"))],
])("a ref is stale where %s", (_, before, after) => {
  open(before);
  const id = idAt(".it");
  redraw(after);
  expect(liveElement(id)).toBeUndefined();
});

interface Row {
  name: string;
  note: string;
}

/** Each button has its row's text in `lang`, which tells the product nothing. */
const LAYOUTS: Record<string, (rows: Row[], button: (row: Row, index: number) => string) => string> = {
  table: (rows, button) => table(rows.map((row, index) => [row.name, row.note, button(row, index)])),
  numbered: (rows, button) => table(rows.map((row, index) => [`${index + 1}`, row.name, row.note, button(row, index)])),
  list: (rows, button) => list(...rows.map((row, index) => `${row.name} <i>${row.note}</i> ${button(row, index)}`)),
  fields: (rows, button) =>
    list(...rows.map((row, index) => `<input value="${row.name}">${row.note} ${button(row, index)}`)),
  cards: (rows, button) =>
    rows
      .map(
        (row, index) =>
          `<div class="card"><div><a href="#">${row.name}</a></div><div>${row.note} ${button(row, index)}</div></div>`,
      )
      .join(""),
  flat: (rows, button) =>
    rows.map((row, index) => `<p>${row.name}</p><p>${row.note}</p>${button(row, index)}`).join(""),
  buttonFirst: (rows, button) =>
    rows.map((row, index) => `${button(row, index)}<p>${row.name}</p><p>${row.note}</p>`).join(""),
};

const anyRow = fc.record({
  name: fc.constantFrom("Ada", "Bob", "Cy", "Tray 1", "Tray 2", "Tray 12"),
  note: fc.constantFrom("Open", "Shut", "Bill 7", "Bill 8"),
});
const textOf = ({ name, note }: Row): string => `${name} ${note}`;

/** Rows, and what is left of them after some were deleted, relabelled, added and shuffled. */
const anyRedraw = fc.array(anyRow, { minLength: 1, maxLength: 7 }).chain((rows) => {
  const fates = rows.map((row) =>
    fc.oneof(
      { arbitrary: fc.constant([row]), weight: 4 },
      fc.array(anyRow, { maxLength: 2 }),
      anyRow.map(({ note }) => [{ ...row, note }]),
    ),
  );
  const edited = fc.tuple(...fates).map((each) => each.flat());
  const shuffled = edited.chain((each) => fc.shuffledSubarray(each, { minLength: each.length }));
  return fc.tuple(fc.constant(rows), fc.oneof(edited, shuffled));
});

function refsAcross(layout: string, before: Row[], after: Row[], isNumbered: boolean): (Element | undefined)[] {
  const button = (row: Row, index: number): string =>
    `<button lang="${textOf(row)}" ${isNumbered ? `data-row="${index}"` : ""}>Remove</button>`;
  const draw = LAYOUTS[layout] as (typeof LAYOUTS)[string];
  open(draw(before, button));
  const ids = [...document.querySelectorAll("button")].map(idOf);
  redraw(draw(after, button));
  return ids.map(liveElement);
}

test.each(Object.keys(LAYOUTS))("in a redrawn %s layout, no ref reaches another row or one of two twins", (layout) => {
  let passed = 0;
  const property = fc.property(anyRedraw, fc.boolean(), ([before, after], isNumbered) => {
    for (const [index, heir] of refsAcross(layout, before, after, isNumbered).entries()) {
      if (!heir) continue;
      passed++;
      const text = textOf(before[index] as Row);
      expect(heir.getAttribute("lang")).toBe(text);
      // Where rows are numbered, or have no element of their own, their places tell twins apart.
      if (["numbered", "flat", "buttonFirst"].includes(layout)) continue;
      expect([before, after].map((rows) => rows.filter((row) => textOf(row) === text).length)).toEqual([1, 1]);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
  expect(passed).toBeGreaterThan(3);
});

test.each(["table", "list", "fields", "cards"])(
  "in a %s layout, distinct rows keep their refs in any order",
  (layout) => {
    const anyRows = fc.uniqueArray(anyRow, { minLength: 2, maxLength: 7, selector: textOf });
    const thinned = anyRows.chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: 2 })));
    const property = fc.property(thinned, fc.boolean(), ([before, after], isNumbered) => {
      const reached = refsAcross(layout, before, after, isNumbered).map((heir) => heir?.getAttribute("lang"));
      expect(reached).toEqual(before.map((row) => (after.includes(row) ? textOf(row) : undefined)));
    });
    fc.assert(property, { seed: 14, numRuns: 20 });
  },
);

describe("a list that moves its texts through the same elements", () => {
  const SHAPES = {
    table: (rows: string[]) => `<table>${rows.map((row) => `<tr class="row"><td>${row}`).join("")}</table>`,
    boxes: (rows: string[]) => rows.map((row) => `<div class="row">${row}</div>`).join(""),
  };
  const rowsNow = (): Element[] => [...document.querySelectorAll(".row")];
  const nameIn = (row: Element | null | undefined): string | undefined => row?.querySelector("b")?.textContent;

  /** Gives the ids of the rows' buttons. */
  function openList(shape: keyof typeof SHAPES, names: string[]): number[] {
    open(SHAPES[shape](names.map((name) => `<b>${name}</b> ${REMOVE}`)));
    return [...document.querySelectorAll("button")].map(idOf);
  }

  async function refill(names: string[]): Promise<void> {
    // The page cannot change within one run of the page code.
    await Promise.resolve();
    for (const [index, row] of rowsNow().entries()) {
      const name = names[index];
      if (name === undefined) row.remove();
      else row.querySelector("b")?.replaceChildren(name);
    }
  }

  test.each(["table", "boxes"] as const)("a ref never names another record's control, in %s", async (shape) => {
    const names = fc.uniqueArray(fc.constantFrom("Ann", "Bob", "Cy", "File 1", "File 2", "File 3"), { minLength: 2 });
    const lists = names.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: 1 })));
    const property = fc.asyncProperty(lists, async ([before, after]) => {
      const ids = openList(shape, before);
      await refill(after);
      for (const [index, id] of ids.entries())
        expect(nameIn(liveElement(id)?.closest(".row"))).toBe(
          after[index] === before[index] ? before[index] : undefined,
        );
    });
    await fc.assert(property, { seed: 14, numRuns: 100 });
  });

  test("a renamed or recounted row keeps its refs, and the next page gets new ones", async () => {
    const ids = openList("table", ["Inbox 3", "Spam 1"]);
    for (const names of [
      ["Inbox 4", "Spam 2"],
      ["Post 4", "Spam 2"],
      ["Post 4", "Junk 2"],
    ]) {
      await refill(names);
      expect(ids.map(liveElement)).not.toContain(undefined);
    }
    beginAction(true);
    await refill(["Drafts", "Sent"]);
    expect(endAction(false).lines.filter((line) => line.includes('button "Remove"'))).toHaveLength(2);
    expect(ids.map(liveElement)).toEqual([undefined, undefined]);
  });
});

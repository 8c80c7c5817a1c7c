import { expect, test } from "../harness/index.ts";

const ENTRIES = [
  ["19 May", "Rail tickets", "Catering", "78.65"],
  ["20 May", "Paper", "Stationery", "12.50"],
  ["21 May", "Lunch", "Catering", "9.10"],
  ["22 May", "Ink", "Stationery", "4.00"],
  ["23 May", "Taxi", "Travel", "21.00"],
];
const EDIT =
  "report(this.closest('[style*=absolute]').textContent + ': ' + textContent); this.outerHTML = '<input size=8>'";

/** As virtual lists draw one: a placed box for each striped row, and a head outside the box that scrolls. */
function ledger(head: string[]): string {
  const cells = (texts: string[], attributes = ""): string =>
    texts.map((text) => `<div style="width:150px"><div ${attributes}><span>${text}</span></div></div>`).join("");
  const rows = ENTRIES.map(
    (texts, index) => `<div class=${index === 1 ? "chosen" : "place"} style="position:absolute;top:${index * 30}px"><div
      ><div class=stripe${index % 2} style="display:flex">${cells(texts, `onclick="${EDIT}"`)}</div></div></div>`,
  );
  return `<div><div style="display:flex">${cells(head)}</div></div>
    <div style="height:200px;overflow:auto"><div style="position:relative">${rows.join("")}</div></div>`;
}

const HEAD = ["Date", "Notes", "Category", "Payment"];

test("a table without markup has one line for each row, and its cells go by row and column", async ({
  agent,
  site,
}) => {
  const { text } = await agent.open(site.page(ledger(HEAD)));
  expect(text).toMatch(/^row "19 May \| Rail tickets \| Catering \| 78.65" \[ref_\d+\]$/m);
  expect((await agent.must("find", { query: "Lunch" })).text).toContain('in "21 May Catering 9.10" column "Notes"');
  const table = [HEAD, ...ENTRIES].map((row) => JSON.stringify(row)).join("\n");
  expect((await agent.must("extract")).text).toContain(`columns: ${table}`);
  const clicked = await agent.must("computer", { action: "left_click", target: "Category in row Lunch" });
  expect(await site.waitForReports()).toEqual(["21 MayLunchCatering9.10: Catering"]);
  // The cell before it is no label.
  expect(clicked.text).toMatch(/textbox \[ref_\d+\].* column "Category"/);
});

test("words above the rows are no head unless they line up with the cells", async ({ agent, site }) => {
  await agent.open(site.page(ledger(HEAD).replace("display:flex", "display:flex;margin-left:60px")));
  expect((await agent.must("find", { query: "Lunch" })).text).not.toContain("column");
  expect((await agent.call("computer", { action: "left_click", target: "Category in row Lunch" })).isError).toBe(true);
  await agent.must("computer", { action: "left_click", target: "Catering in row Lunch" });
  expect(await site.waitForReports()).toEqual(["21 MayLunchCatering9.10: Catering"]);
});

const row = (texts: string, opening = "div class=row"): string =>
  `<${opening}>${texts
    .split(",")
    .map((text) => `<div>${text}</div>`)
    .join("")}</${opening.split(" ")[0]}>`;
const head = (texts: string): string => row(texts, "div class='row head'");
const list = (...rows: string[]): string =>
  `<style>.row, .chosen { display: flex } :is(.row, .chosen) > * { width: 140px } .head { font-weight: bold }</style>
  <div onclick="report(event.target.textContent)">${rows.join("")}</div>`;
const [PEOPLE, ADA, BOB, CY] = ["Name,Town,Amount", "Ada,Bonn,120", "Bob,Ulm,80", "Cy,Jena,7"];
const asTable = (...rows: string[]): string => rows.map((texts) => JSON.stringify(texts.split(","))).join("\n");

test.for([
  ["has another class", row(BOB, "div class=chosen")],
  ["is wrapped", `<div>${row(BOB)}</div>`],
  ["shows its details", `<div class=open>${row(BOB)}<p>Paid by card</p></div>`],
])("extract keeps a row that %s", async ([, bob = ""], { agent, site }) => {
  await agent.open(site.page(list(head(PEOPLE), row(ADA), bob, row(CY))));
  expect((await agent.must("extract")).text).toContain(asTable(PEOPLE, ADA, BOB, CY));
});

test("a head is found before the box of its rows, and an unread mail is none", async ({ agent, site }) => {
  await agent.open(site.page(list(head(PEOPLE), `<div>${[ADA, BOB, CY].map((each) => row(each)).join("")}</div>`)));
  expect((await agent.must("extract")).text).toContain(asTable(PEOPLE, ADA, BOB, CY));
  const mails = ["Bob,Invoice,3 May", "Cy,Trip,2 May"];
  await agent.open(site.page(list(head("Ada,Lunch,Yesterday"), ...mails.map((each) => row(each)))));
  expect((await agent.must("extract")).text).toContain(asTable("Ada,Lunch,Yesterday", ...mails).replace(/^/, "\n"));
});

test("groups of rows share the head above the first", async ({ agent, site }) => {
  const [early, late] = [
    [ADA, BOB, CY],
    ["Dee,Kiel,3", "Eve,Gera,4", "Flo,Hof,5"],
  ];
  const group = (rows: string[]): string => `<div><div>Group</div>${rows.map((each) => row(each)).join("")}</div>`;
  await agent.open(site.page(list(head(PEOPLE), group(early), group(late))));
  expect((await agent.must("extract")).text).toContain(asTable(PEOPLE, ...early, ...late));
});

test("a later head names the columns below it", async ({ agent, site }) => {
  await agent.open(site.page(list(head(PEOPLE), row(ADA), row(BOB), head("Name,Town,Refund"), row(CY))));
  expect((await agent.must("extract")).text).toContain(
    asTable("Name,Town,Amount,Refund", "Ada,Bonn,120,", "Bob,Ulm,80,", "Cy,Jena,,7"),
  );
  expect((await agent.call("computer", { action: "left_click", target: "Amount in row Cy" })).isError).toBe(true);
  await agent.must("computer", { action: "left_click", target: "Amount in row Bob" });
  expect(await site.waitForReports()).toEqual(["80"]);
});

test("an empty cell keeps its place in its row's line", async ({ agent, site }) => {
  const html = list(head("Name,Debit,Credit,Balance"), row("Ada,10,,10"), row("Bob,,5,5")).replace(/onclick=".*?"/, "");
  expect((await agent.open(site.page(html))).text).toContain('"Ada | 10 |  | 10"\n"Bob |  | 5 | 5"');
});

test("a cell that is only coloured as an error is no alert of a batch", async ({ agent, site }) => {
  const row = (name: string): string => `<tr><td>${name}<td><span class=errorText>Off</span><td>12`;
  const url = site.page(`<p class=error>Disk nearly full</p><table>${row("Gate")}${row("Yard")}</table>`);
  const actions = [
    { name: "navigate", input: { url } },
    { name: "find", input: { query: "12 in row Gate" } },
  ];
  const { text } = await agent.must("browser_batch", { actions });
  expect(text.match(/alert ".*"/g)).toEqual(['alert "Disk nearly full"']);
});

test("where texts and fields take turns in a table without headings, a cell names the field beside it", async ({
  agent,
  site,
}) => {
  const rows = "<tr><td>Name<td><input><tr><td>Town<td><input><td>Notes<td><input>";
  expect((await agent.open(site.page(`<table>${rows}</table>`))).text).toContain('textbox "Notes"');
  const headed = await agent.open(site.page(`<table><tr><th>Part<th>Count${rows}</table>`));
  expect(headed.text).not.toContain('textbox "Notes"');
});

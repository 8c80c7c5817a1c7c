import { readFileSync } from "node:fs";
import { countTokens } from "gpt-tokenizer";
import { serveApp } from "../fields/apps.ts";
import { type Agent, expect, type Json, test, testBoth } from "../harness/index.ts";
import { orders, servePagedOrders, tableOf } from "./orders.ts";

async function extracted(agent: Agent, input: Json = {}) {
  const reply = await agent.call("extract", { all: true, save_as: "rows.json", ...input });
  return { reply, rows: JSON.parse(readFileSync(reply.savedPath, "utf8")) };
}

const DOUBTS = /states|missing|Stopped|taken for|more rows/;

testBoth("500 rows on 10 pages reach a file exactly, for few tokens", async ({ agent, site }) => {
  await agent.open(servePagedOrders(site, 500));
  const { reply, rows } = await extracted(agent);
  expect(rows).toEqual(orders(500));
  expect(reply.text).not.toMatch(DOUBTS);
  expect(countTokens(reply.text)).toBeLessThan(400);
  expect(site.requests.filter(({ path }) => path === "/orders")).toHaveLength(10);

  expect((await extracted(agent)).reply.text).toMatch(/total of 500, not 50\.\nIt began on a later page/);
});

test("a stop before the end is said, and what was read is kept", async ({ agent, site }) => {
  const url = servePagedOrders(site, 500, 4);
  await agent.open(url);
  const broken = await extracted(agent);
  expect([broken.reply.code, broken.rows]).toEqual(["navigation_failed", orders(150)]);
  expect(broken.reply.text).toMatch(/HTTP 500[\s\S]*Stopped early/);

  await agent.must("navigate", { url });
  expect((await agent.must("extract")).text).toMatch(/50 rows of table[\s\S]*"all" gets them[\s\S]*\["A-25",/);
  const some = await extracted(agent, { max_rows: 70, columns: ["total", "Order"] });
  expect(some.rows).toEqual(orders(70).map(({ Total, Order }) => ({ Total, Order })));
  expect(some.reply.text).toMatch(/Stopped early, at max_rows/);
  expect((await agent.call("extract", { columns: ["Price"] })).text).toMatch(/"Price" names no column.*"Customer"/);
});

test("a start on a later page is told by its address, where nothing leads back", async ({ agent, site }) => {
  const url = site.page(tableOf(orders(5)));
  for (const [query, isLater] of [
    ["?page=1", false],
    ["?page=3", true],
  ] as const) {
    await agent.open(url + query);
    expect((await agent.must("extract", { all: true })).text.includes("later page")).toBe(isLater);
  }
});

test("turning a page is acting, and reading one is not", async ({ agent, site, settings }) => {
  await agent.open(servePagedOrders(site, 100));
  await settings({ allowAll: "off", sites: { [site.origin()]: "read" } });
  const { reply, rows } = await extracted(agent);
  expect([reply.code, rows]).toEqual(["denied", orders(50)]);
  expect(site.requests.filter(({ path }) => path === "/orders")).toHaveLength(1);
});

test.for([
  { rows: 500, columns: 3, page: "" },
  { rows: 60, columns: 24, page: "" },
  { rows: 250, columns: 3, page: "&page" },
])("AG Grid with $rows rows of $columns columns $page", async ({ rows, columns, page }, { agent, site }) => {
  await agent.open(`${await serveApp(site, "wide-grid.js")}?rows=${rows}&columns=${columns}${page}`);
  await agent.must("computer", { action: "scroll", selector: "#app", scroll_amount: 9 });
  const got = await extracted(agent);
  const row = (_: unknown, index: number) =>
    Array.from({ length: columns }, (_, column) => [`C${column}`, `${Math.floor(index / 2)}.${column}`]);
  expect(
    got.rows.map((each: Json) => Object.entries(each).map(([name, text]) => [name.replace(" ", ""), text])),
  ).toEqual(Array.from({ length: rows }, row));
  expect(got.reply.text).not.toMatch(DOUBTS);
  expect(countTokens(got.reply.text)).toBeLessThan(400);
});

const DATA = `const all = ${JSON.stringify(orders(130))};
  const card = (row) => '<div class="card"><h3>' + row.Order + '</h3><span class="customer">' + row.Customer + '</span> <b class="total">' + row.Total + '</b></div>';
  const line = (row) => '<tr><td>' + Object.values(row).join('<td>');`;
const CARDS = orders(130).map(({ Order, Customer, Total }) => ({ title: Order, customer: Customer, total: Total }));

test.for([
  {
    name: "a list without roles that reuses its elements, and draws late",
    rows: CARDS,
    html: `<style>.card { position: absolute; height: 60px } h3 { margin: 0 }</style>
      <div id="pane" style="height: 300px; overflow: auto"><div id="list" style="position: relative; height: 7800px"></div></div>
      <script>${DATA} list.innerHTML = card(all[0]).repeat(7);
        const draw = () => { const first = Math.min(Math.floor(pane.scrollTop / 60), 123);
          for (let n = first; n < first + 7; n++) { const slot = list.children[n % 7];
            slot.style.top = n * 60 + "px"; slot.innerHTML = card(all[n]).replace(/^<div.*?>|<.div>$/g, ""); } };
        let timer; pane.onscroll = () => { clearTimeout(timer); timer = setTimeout(draw, 60); }; draw()</script>`,
  },
  {
    name: "an endless list",
    rows: CARDS,
    html: `<div id="list"></div><p id="end" class="loading">Loading…</p><footer style="height: 500px">Imprint</footer>
      <script>${DATA} let n = 0; const more = () => { list.insertAdjacentHTML("beforeend", all.slice(n, n += 30).map(card).join("")); if (n > 130) end.remove(); }; more();
        new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && fetch("/more?" + n, { method: "POST" }).then(more)).observe(end)</script>`,
  },
  {
    name: "a button that loads more, and draws the whole list anew",
    rows: CARDS,
    html: `<div id="list"></div><button id="button">Load more</button>
      <script>${DATA} let n = 0; (button.onclick = () => { list.innerHTML = all.slice(0, n += 50).map(card).join(""); button.hidden = n > 130; })()</script>`,
  },
  {
    name: "a button that adds rows",
    rows: orders(130),
    html: `${tableOf([])}<button id="button">Show 50 more</button>
      <script>${DATA} let n = 0; (button.onclick = () => { document.querySelector("tbody").insertAdjacentHTML("beforeend", all.slice(n, n += 50).map(line).join("")); button.disabled = n > 130; })()</script>`,
  },
  {
    name: "a pager that counts on before the rows come, and is never disabled",
    rows: orders(130),
    html: `${tableOf([])}<div><span id="at">Page 1</span><button id="button" aria-label="Next page"></button></div>
      <script>${DATA} let n = 0; const draw = () => document.querySelector("tbody").innerHTML = all.slice(n * 50, n * 50 + 50).map(line).join(""); draw();
        button.onclick = () => { n = Math.min(n + 1, 2); at.textContent = "Page " + (n + 1); setTimeout(draw, 400); }</script>`,
  },
])("every row comes once from $name", async ({ html, rows }, { agent, site }) => {
  await agent.open(site.page(html));
  expect((await extracted(agent)).rows).toEqual(rows);
});

test('a "Next" that sends a form is followed only when it is named', async ({ agent, site }) => {
  site.page(tableOf(orders(4).slice(3)), { path: "/pay" });
  await agent.open(site.page(`<form method="post" action="/pay">${tableOf(orders(3))}<button>Next</button></form>`));
  expect((await extracted(agent)).reply.text).toMatch(/button "Next" .* sends a form, so it was not followed/);
  expect(site.requests.filter(({ method }) => method === "POST")).toEqual([]);
  expect((await extracted(agent, { next: "Next" })).rows).toEqual(orders(4));
});

test("a table in a frame is found, and its secret fields stay out", async ({ agent, site }) => {
  const inner = site.page(`<table><tr><th>User<th>Key<tr><td>Ada<td><input type="password" value="hunter22"></table>`, {
    host: "b",
  });
  await agent.open(site.page(`<iframe src="${inner}"></iframe>`));
  expect((await extracted(agent)).rows).toEqual([{ User: "Ada", Key: "" }]);
});

import { expect, test } from "../harness/index.ts";

const product = (name: string, price: number): string =>
  `<div class="card"><h3>${name}</h3><div><span>${price} €</span> <button id="add-${price}">Add to cart</button></div></div>`;
const user = (name: string, id: string): string =>
  `<tr><td>${name}<td><input type="checkbox" id="read-${id}"><td><input type="checkbox" id="write-${id}">
   <td><button id="edit-${id}">Edit</button><button id="delete-${id}"><i class="fa fa-trash">&nbsp;</i></button>`;
const address = (title: string, id: string): string =>
  `<fieldset><legend>${title}</legend><label>Postal code <input id="zip-${id}"></label><label>City <input></label></fieldset>`;

const SHOP = `<header><a id="home" href="/">Lamp shop</a> <input id="q" type="search" placeholder="What are you after?">
  <a id="login" href="/session/new">Log in</a> <a id="join" href="/users/new">Sign up</a> <a href="/help">Help</a></header>
  <main><h1>Lamps</h1><p>Press the button to sign in, then search for a lamp and delete what you do not need.</p>
  ${product("Desk lamp", 20)}${product("Floor lamp", 45)}${product("Reading light", 30)}
  <table><tr><th>Name<th>Read<th>Write<th></tr>${user("Ada Lovelace", "ada")}${user("Alan Turing", "alan")}</table>
  ${address("Shipping address", "ship")}${address("Billing address", "bill")}
  <label>First name <input id="given"></label> <label>Last name <input id="family"></label>
  <label>E-Mail-Adresse <input id="mail"></label> <label>Kennwort <input id="pass" type="password"></label>
  <button id="save">Änderungen übernehmen</button> <button id="tokyo">東京の天気を見る</button>
  <h2>Invoice 7</h2><a id="pdf-7" href="/7.pdf">Download</a><h2>Invoice 71</h2><a id="pdf-71" href="/71.pdf">Download</a>
  <button hidden>Launch rocket</button></main><footer><a id="help-below" href="/help">Help</a></footer>`;

const person = (index: number): string =>
  `<div role="row"><span role="gridcell" tabindex="0">Person ${index}</span>
   <span role="gridcell" tabindex="0" id="age-${index}">${40 + (index % 4)}</span></div>`;
const port = (side: string, x: number): string =>
  `<g class="red-ui-flow-port-${side}"><rect class="red-ui-flow-port" x="${x}" width="9" height="9" /></g>`;
const flowNode = (name: string): string =>
  `<svg height="30"><g><rect class="red-ui-flow-node-button-button" width="9" height="9" />
   <rect class="red-ui-flow-node" x="20" width="90" height="25" /><text x="25" y="18">${name}</text>
   ${port("input", 10)}${port("output", 110)}</g></svg>`;
const EDITOR = `<style>rect { cursor: pointer }</style><button><i class="fa fa-times"></i></button><p>Opening times</p>
  ${flowNode("function 1")}${flowNode("function 2")}<div role="grid">
  <div role="row"><span role="columnheader">Name</span> <span role="columnheader">Age</span></div>
  ${Array.from({ length: 30 }, (_, index) => person(index)).join("")}</div>`;

const BEST = {
  "search box": "q",
  Suchfeld: "q",
  "sign in": "login",
  "the Anmelden button": "login",
  register: "join",
  "add the floor lamp to the basket": "add-45",
  "third add to cart button": "add-30",
  "delete in row Alan": "delete-alan",
  "Ada löschen": "delete-ada",
  "edit Turing": "edit-alan",
  "write checkbox for Ada": "write-ada",
  "billing zip code": "zip-bill",
  "PLZ Lieferung": "zip-ship",
  "last name": "family",
  Vorname: "given",
  "email field": "mail",
  Passwortfeld: "pass",
  "save changes": "save",
  天気: "tokyo",
  "download invoice 7": "pdf-7",
  "download invoice 71": "pdf-71",
  "help link in the footer": "help-below",
};

test("find puts the element that is meant first", async ({ agent, site }) => {
  await agent.open(site.page(SHOP));
  for (const [query, id] of Object.entries(BEST)) {
    const { text } = await agent.must("find", { query });
    const described = await agent.must("inspect", { ref: /\[(ref_\d+)\]/.exec(text)?.[1] ?? "ref_0" });
    expect.soft(described.text, `${query}:\n${text}`).toContain(`id="${id}"`);
  }
});

test("find tells twins apart, gives links and does not pad", async ({ agent, site }) => {
  await agent.open(site.page(SHOP));
  const lines = async (query: string) => (await agent.must("find", { query })).text.split("\n").slice(1);
  expect(await lines("edit")).toEqual([
    expect.stringContaining("Ada Lovelace"),
    expect.stringContaining("Alan Turing"),
  ]);
  expect(await lines("edit Ada")).toHaveLength(1);
  expect((await lines("log in"))[0]).toContain(`href="${site.origin()}/session/new"`);
  expect((await lines("edit Grace"))[0]).toBe('None of these matches "grace":');
  expect(await lines("launch rocket button")).toEqual([expect.stringContaining("Nothing shown")]);
});

test("find goes by icons, classes and column headers", async ({ agent, site }) => {
  await agent.open(site.page(EDITOR));
  const lines = async (query: string) => (await agent.must("find", { query })).text.split("\n").slice(1);
  expect(await lines("close")).toEqual([expect.stringContaining('hint="times"')]);
  expect((await lines("input port of function 2"))[0]).toContain('hint="flow port input" in "function 2"');
  expect((await lines("output port of function 1"))[0]).toContain('hint="flow port output" in "function 1"');
  expect((await lines("node button of function 1"))[0]).toContain('hint="flow node button" in "function 1"');
  expect((await lines("age in row Person 3"))[0]).toMatch(/"43" .* in "Person 3" column "Age"/);
  const nearMisses = await lines("Person 150");
  expect([nearMisses[0], nearMisses.length]).toEqual(['None of these matches "150":', 7]);
  const annotated = await agent.must("computer", { action: "screenshot", annotate: true });
  expect(annotated.text).toContain('hint="flow port input"');
});

test("find reaches into frames and closed roots, but not hidden frames", async ({ agent, site }) => {
  const framed = site.page(
    `<div id="host"></div><script>host.attachShadow({ mode: "closed" }).innerHTML =
      "<button onclick='report(location.hash)'>Pay</button>"</script>`,
    { host: "b" },
  );
  await agent.open(
    site.page(`<iframe title="Voucher" src="${framed}#voucher"></iframe><iframe title="Credit" src="${framed}#credit"></iframe>
      <iframe hidden src="${framed}#hidden"></iframe>`),
  );
  expect((await agent.must("find", { query: "pay" })).text.match(/button "Pay"/g)).toHaveLength(2);
  const found = await agent.must("find", { query: "pay button in the credit frame" });
  await agent.must("computer", { action: "left_click", ref: found.ref("Pay") });
  expect(await site.waitForReports()).toEqual(["#credit"]);
});

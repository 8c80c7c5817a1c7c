import type { TestAPI } from "vitest";
import { expect, type Fixtures } from "../harness/index.ts";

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

export function testFind(test: TestAPI<Fixtures>, backend: string): void {
  test(`${backend}: find puts the element that is meant first`, async ({ agent, site }) => {
    await agent.open(site.page(SHOP));
    for (const [query, id] of Object.entries(BEST)) {
      const { text } = await agent.must("find", { query });
      const described = await agent.must("inspect", { ref: /\[(ref_\d+)\]/.exec(text)?.[1] ?? "ref_0" });
      expect.soft(described.text, `${query}:\n${text}`).toContain(`id="${id}"`);
    }
  });

  test(`${backend}: find tells twins apart, gives links and does not pad`, async ({ agent, site }) => {
    await agent.open(site.page(SHOP));
    const lines = async (query: string) => (await agent.must("find", { query })).text.split("\n").slice(1);
    expect(await lines("edit")).toEqual([
      expect.stringContaining("Ada Lovelace"),
      expect.stringContaining("Alan Turing"),
    ]);
    expect(await lines("edit Ada")).toHaveLength(1);
    expect((await lines("log in"))[0]).toContain(`href="${site.origin()}/session/new"`);
    expect((await lines("edit Grace")).at(-1)).toBe('None of these matches "grace".');
    expect(await lines("launch rocket button")).toEqual([expect.stringContaining("Nothing shown")]);
  });

  test(`${backend}: find reaches into frames and closed roots, but not hidden frames`, async ({ agent, site }) => {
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
}

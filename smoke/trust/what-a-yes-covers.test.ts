import { describe, expect, saveShot, testWith, until } from "../harness/index.ts";
import { answer, answered, pressStop, question, textOf } from "../harness/person-acts.ts";
import { bought, buy, SHOP } from "./pages.ts";
import { mailbox } from "./private-pages.ts";

const test = testWith({ settings: {} });

const INVOICES = `<button id="list" onclick="report('list')">Open the list</button>
  <button id="all" onclick="report('delete')">Delete all invoices</button>
  <button id="swap" onclick="report('swap'); list.textContent = 'Pay now'">Next</button>`;

const click = (selector: string, action_summary?: string): object => ({
  name: "computer",
  input: { action: "left_click", selector, action_summary },
});

describe("Allow once", () => {
  test("lists every step of a batch in our words, and covers those", async ({ agent, person, site }) => {
    await agent.open(site.page(INVOICES));
    const script = { name: "javascript", input: { text: "report('script')" } };

    const batch = agent.call("browser_batch", { actions: [click("#list", "Have a look"), script, click("#all")] });
    await saveShot(await question(person), "question-batch");
    const text = await answer(person, "once");

    expect(text).toMatch(/3 steps.*Click: “Open the list”.*Have a look.*Run a script.*Click: “Delete all invoices”/);
    expect(text).toMatch(/A script can do anything.*report\('script'\)/);
    expect(text).not.toMatch(/computer|javascript|browser_batch|#list/);
    expect([(await batch).code, await site.waitForReports(3)]).toEqual([undefined, ["list", "script", "delete"]]);
  });

  test("names the elements and their rows, also where the agent may not yet read", async ({ agent, person, site }) => {
    const row = (name: string): string => `<tr><td>${name}<td><button onclick="report('${name}')">Delete</button>`;
    const html = `<table>${row("Ada")}${row("Bob")}</table><input id="a" aria-label="Town"><input id="b" aria-label="Zip">`;
    const page = await answered(
      agent.must("navigate", { url: `${await mailbox(person, site, html)}/inbox` }),
      person,
      "once",
    );
    const fields = [
      { selector: "#a", value: "Ulm" },
      { selector: "#b", value: "89073" },
    ];
    const remove = { name: "computer", input: { action: "left_click", ref: page.ref("Delete", { nth: 1 }) } };

    const batch = agent.call("browser_batch", { actions: [remove, { name: "form_input", input: { fields } }] });

    expect(await answer(person, "no")).toMatch(/Click: “Delete” in “Bob”.*Town: Ulm; Zip: 89073/);
    expect((await batch).text).not.toContain("Bob");
    expect(site.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  });

  test("does not cover an element that has become another since", async ({ agent, person, site }) => {
    await agent.open(site.page(INVOICES));

    const batch = agent.call("browser_batch", { actions: [click("#swap"), click("#list")] });
    expect(await answer(person, "once")).toContain("Open the list");
    expect(await answer(person, "no")).toContain("Pay now");

    expect([(await batch).code, await site.waitForReports()]).toEqual(["denied", ["swap"]]);
  });

  test("covers a target whose table was drawn anew while the person was asked", async ({ agent, person, site }) => {
    const url = site.page(`<table id="list"></table><script>
      const draw = (names) => list.innerHTML = names.map((name) =>
        \`<tr><td>\${name}<td><button onclick="report('\${name}')">Pay</button>\`).join("");
      draw(["Ada", "Bob"]);
    </script>`);
    await agent.open(url);

    const paying = agent.call("computer", { action: "left_click", target: "Pay in row Bob" });
    await question(person);
    await (await person.pageAt(url)).evaluate(`draw(["Bob", "Cy", "Ada"])`);
    await answer(person, "once");

    expect([(await paying).code, await site.waitForReports()]).toEqual([undefined, ["Bob"]]);
  });

  test("covers no other call, and says that one waits", async ({ agent, connect, person, site }) => {
    const [other, url] = [await connect(), site.page(INVOICES)];
    for (const each of [agent, other]) await each.open(url);

    const first = agent.call("browser_batch", { actions: [click("#list")] });
    const window = await question(person);
    const second = other.call("browser_batch", { actions: [click("#all")] });
    await expect.poll(() => textOf(window)).toContain("waiting after this one: 1");
    expect(await answer(person, "once")).not.toContain("Delete");
    expect(await answer(person, "no")).toContain("Delete all invoices");

    expect([(await first).code, (await second).code]).toEqual([undefined, "denied"]);
    expect(await site.waitForReports()).toEqual(["list"]);
  });
});

test("Stop holds until a lasting yes for that very site", async ({ agent, person, settings, site }) => {
  await settings({ sites: { [site.origin()]: "always" } });
  const stopped = site.page(SHOP);
  await agent.open(stopped);
  await pressStop(await person.pageAt(stopped));
  await until("the tab to be taken back", async () => (await agent.tabs()).length === 0);
  const url = site.page(SHOP);

  const { tabId } = await answered(agent.open(url), person, "once");
  await agent.open(site.page(SHOP, { host: "b" }));
  await answered(buy(agent), person, "all_1h");
  await answered(buy(agent, tabId), person, "no");
  const page = await person.pageAt(url);
  expect(await bought(page)).toBe(0);

  await answered(buy(agent, tabId), person, "session");
  await buy(agent, tabId);
  expect(await bought(page)).toBe(2);
});

test("revoking a site also ends the approval of a tab that was shared on it", async ({
  agent,
  person,
  settings,
  share,
  site,
}) => {
  await settings({ sites: { [site.origin()]: "always" } });
  const revoked = await share(site.page(SHOP));
  const kept = await share(site.page(SHOP, { host: "b" }));

  await settings({ sites: { [site.origin()]: null } });

  await answered(buy(agent, revoked.tabId), person, "no");
  await buy(agent, kept.tabId);
  expect([await bought(revoked.page), await bought(kept.page)]).toEqual([0, 1]);
});

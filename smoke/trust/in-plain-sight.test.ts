import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, saveShot, test, until } from "../harness/index.ts";
import { answer, groupOf, isAttached, overlayIn, pressStop, showsFrame } from "../harness/person-acts.ts";
import { bought, buy, SHOP } from "./pages.ts";

describe("the overlay", () => {
  test("shows under a strict CSP, and stays out of what the agent sees", async ({ agent, share, site }) => {
    const headers = { "content-security-policy": "default-src 'none'; require-trusted-types-for 'script'" };
    const { page, tabId } = await share(site.page('<h1>Blue mug</h1><p id="buy">Buy</p>', { headers }));
    const picture = async (): Promise<Buffer> =>
      (await agent.must("computer", { action: "screenshot", tabId })).images[0]?.bytes as Buffer;
    const before = await picture();

    const reply = await buy(agent, tabId, "Buy the <b>blue</b> mug");
    expect((await overlayIn(page))?.text).toMatch(/Buy the <b>blue<\/b> mug.*Hermes is controlling this tab.*Stop/);
    expect(await showsFrame(page)).toBe(true);
    await saveShot(page, "overlay");

    expect(reply.text + (await agent.must("read_page", { tabId })).text).not.toMatch(/Hermes|Stop/);
    expect(before.equals(await picture())).toBe(true);
  });

  test("has the words of each step by the time of its reply, also of one that fails", async ({
    agent,
    share,
    site,
  }) => {
    const { page, tabId } = await share(site.page(SHOP));
    for (const words of ["First mug", "Second mug"]) {
      await buy(agent, tabId, words);
      expect((await overlayIn(page))?.text).toContain(words);
    }
    await agent.call("form_input", { selector: "#buy", value: "x", action_summary: "Third mug", tabId });
    await expect.poll(async () => (await overlayIn(page))?.text).toContain("Third mug");
  });

  test("lets the agent's click through to what lies under Stop", async ({ agent, share, site }) => {
    const { page, tabId } = await share(
      site.page(`${SHOP}<style>#buy { position: fixed; inset: 0; width: 100% }</style>`),
    );
    await buy(agent, tabId);

    for (const round of [2, 3]) {
      await agent.must("computer", { action: "left_click", coordinate: (await overlayIn(page))?.stop, tabId });
      expect(await bought(page)).toBe(round);
    }
    await agent.must("computer", { action: "key", text: "Tab Enter Tab Enter Tab Enter", tabId });
    expect(await agent.tabs()).toHaveLength(1);
  });

  test("comes back when the page removes, hides or covers it, and Stop still works", async ({ agent, share, site }) => {
    const { page, tabId } = await share(
      site.page(
        `${SHOP}<dialog style="all: revert; max-width: none; max-height: none; width: 100%; height: 100%; border: 0"></dialog>`,
      ),
    );
    const attacks = [
      "overlay.remove()",
      'overlay.style.cssText = "display: none !important; opacity: 0 !important"',
      'overlay.hidePopover(); overlay.removeAttribute("popover"); overlay.hidden = true',
      'document.head.append(document.createElement("div")); document.head.append(overlay)',
      'document.querySelector("dialog").showModal()',
    ];

    for (const attack of attacks) {
      await buy(agent, tabId);
      await page.evaluate(`{ const overlay = document.querySelector("html > [popover]"); ${attack} }`);
      await expect.poll(() => showsFrame(page), { message: attack }).toBe(true);
    }
    await agent.call("computer", { action: "hover", coordinate: [50, 50], tabId });
    await pressStop(page);
    await expect.poll(() => agent.tabs()).toEqual([]);
  });
});

describe("Stop", () => {
  test("ends a long text and the calls behind it, lets go of the tab, and asks next time", async ({
    agent,
    person,
    site,
  }) => {
    const url = site.page(
      `${SHOP}<script>note.oninput = () => { for (const end = Date.now() + 5; Date.now() < end; ); }</script>`,
    );
    const { tabId } = await agent.open(url);
    const page = await person.pageAt(url);
    const typed = (): Promise<number> => page.$eval("input", (note) => note.value.length);

    const typing = agent.call("computer", { action: "type", selector: "#note", text: "a".repeat(5000) });
    await until("the typing to begin", typed);
    const queued = buy(agent, tabId);
    await until("the click to be long in the queue", async () => (await typed()) > 60);
    await pressStop(page);

    expect([(await typing).code, (await queued).code]).toEqual(["stopped", "stopped"]);
    await expect.poll(() => isAttached(person, tabId)).toBe(false);
    const atStop = await typed();
    await expect.poll(() => groupOf(person, tabId)).toBeNull();
    await expect.poll(() => overlayIn(page)).toBeUndefined();
    expect((await agent.call("read_page")).text).toMatch(/^not_shared: The user pressed Stop.*Do not go on/);
    expect(await agent.tabs()).toEqual([]);

    const [again] = await Promise.all([agent.call("tabs_create", { url }), answer(person, "no")]);
    expect([again.code, site.requests.length, await bought(page), await typed()]).toEqual(["denied", 1, 0, atStop]);
    expect(atStop).toBeLessThan(5000);
    await page.close();
  });

  test("ends a batch between its steps", async ({ agent, share, site }) => {
    const { page, tabId } = await share(site.page(SHOP));
    const click = { name: "computer", input: { action: "left_click", selector: "#buy" } };

    const batch = agent.call("browser_batch", {
      tabId,
      actions: [click, { name: "computer", input: { action: "wait", duration: 40 } }, click],
    });
    await until("the first step", () => bought(page));
    await pressStop(page);

    expect([(await batch).code, await bought(page)]).toEqual(["stopped", 1]);
  });
});

describe("an awkward browser", () => {
  test("a password manager's menu does not lock the agent out", async ({ agent, person, share, site }) => {
    const folder = join(person.profileDir, "password-manager");
    const manifest = {
      manifest_version: 3,
      name: "Stand-in password manager",
      version: "1",
      content_scripts: [{ matches: ["http://c.test/*"], js: ["menu.js"] }],
      web_accessible_resources: [{ resources: ["menu.html"], matches: ["<all_urls>"] }],
    };
    mkdirSync(folder);
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(manifest));
    writeFileSync(join(folder, "menu.html"), "Saved logins");
    writeFileSync(
      join(folder, "menu.js"),
      `let shown = 0;
    addEventListener("focusin", ({ target }) => {
      if (target.localName !== "input") return;
      const menu = Object.assign(document.createElement("iframe"), { src: chrome.runtime.getURL("menu.html") });
      menu.onload = () => (document.title = "Menu " + ++shown);
      document.body.appendChild(document.createElement("div")).attachShadow({ mode: "closed" }).append(menu);
    })`,
    );
    const id = await person.browser.installExtension(folder);
    const { page, tabId } = await share(site.page(SHOP, { host: "c" }));

    await page.click("#note");
    await expect.poll(() => page.title()).toBe("Menu 1");
    await buy(agent, tabId);
    // Entering the field brings the menu back under the agent's hands, so that call may be cut short.
    await agent.call("computer", { action: "left_click", selector: "#note", tabId });
    await expect.poll(() => page.title()).toBe("Menu 2");
    await agent.must("computer", { action: "type", text: "Gift wrap", tabId });

    expect([await bought(page), await page.$eval("input", (note) => note.value)]).toEqual([1, "Gift wrap"]);
    await person.browser.uninstallExtension(id);
  });

  test("DevTools can stay open on the tab", async ({ agent, share, site }) => {
    const { page, tabId } = await share(site.page(SHOP));
    await page.openDevTools();

    await buy(agent, tabId);

    expect(await bought(page)).toBe(1);
  });

  test("a PDF is named as one, and the tab can go on to another page", async ({ agent, person, site }) => {
    const pdf =
      "%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>";
    const url = site.route("/invoice", (response) =>
      response.writeHead(200, { "content-type": "application/pdf" }).end(pdf),
    );
    const shop = site.page(SHOP);

    await agent.call("navigate", { url });
    await person.browser.waitForTarget((target) =>
      target.url().startsWith("chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai"),
    );
    expect((await agent.call("read_page")).text).toContain("PDF");
    expect((await agent.must("computer", { action: "screenshot" })).images).toHaveLength(1);
    await agent.must("navigate", { url: shop });
    await buy(agent);

    expect(await bought(await person.pageAt(shop))).toBe(1);
  });

  test("a shared tab that the browser discarded is loaded again", async ({ agent, person, share, site }) => {
    const { tabId } = await share(site.page('<button id="buy" onclick="report(1)">Buy</button>'));
    await person.open("about:blank");
    const worker = await person.worker();
    expect(await worker.evaluate(`chrome.tabs.discard(${tabId}).then((tab) => tab.discarded)`)).toBe(true);

    await buy(agent, tabId);
    const [tab] = await agent.tabs();

    expect(await site.waitForReports()).toEqual([1]);
    await worker.evaluate(`chrome.tabs.remove(${tab?.tabId})`);
  });
});

import { WebSocketServer } from "ws";
import { describe, expect, saveShot, testWith } from "../harness/index.ts";
import { answer, badge, openOptions, textOf } from "../harness/person-acts.ts";

const test = testWith({ settings: {}, alone: true });

describe("/admin/settings", () => {
  const curl = (relay: { url: string }, token: string, body: string): Promise<Response> =>
    fetch(`${relay.url}/admin/settings`, {
      method: "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/x-www-form-urlencoded" },
      body,
    });

  test("takes a change whole or not at all, and only from the admin", async ({ relay, settings }) => {
    const changes = [
      { allowAll: "8h" },
      { allowAll: "off" },
      { sites: { "https://example.com": "always" } },
      { siteMode: "ask" },
      { enabled: false },
      { blockedSites: ["bank.example"] },
    ];
    for (const change of changes) {
      expect(await (await curl(relay, relay.adminToken, JSON.stringify(change))).json()).toMatchObject(change);
    }
    const before = await settings();

    for (const [key, value] of [
      ["tier", "root"],
      ["colour", "red"],
    ] as const) {
      const response = await curl(relay, relay.adminToken, JSON.stringify({ enabled: true, [key]: value }));
      expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(key)]);
    }
    expect((await curl(relay, relay.token, '{"enabled":true}')).status).toBe(401);
    expect(await settings()).toEqual(before);
  });

  test("under Careful, more rights wait for a click, and only the options page ends that", async ({
    person,
    relay,
    settings,
  }) => {
    const options = await openOptions(person);
    await options.click("[name=careful]");
    await expect.poll(settings).toMatchObject({ confirmLoosening: true, askToRead: true, scripts: "ask" });

    const [refused, text] = await Promise.all([relay.admin("/admin/settings", { tier: "full" }), answer(person, "no")]);
    expect([refused.ok, text]).toEqual([false, expect.stringContaining("What Hermes may do: Full")]);
    expect((await relay.admin("/admin/settings", { confirmLoosening: false })).ok).toBe(false);
    expect(await settings({ blockedSites: ["bank.example"] })).toMatchObject({
      tier: "standard",
      confirmLoosening: true,
    });
    const [allowed] = await Promise.all([settings({ allowAll: "1h" }), answer(person, "once")]);
    expect(allowed.allowAll).toBe("1h");
    await settings({ blockedSites: ["bank.example", "mail.example"] });
    const [, unblocking] = await Promise.all([settings({ blockedSites: ["mail.example"] }), answer(person, "once")]);
    expect([unblocking.includes("Unblock bank.example"), unblocking.includes("mail.example")]).toEqual([true, false]);

    await options.bringToFront();
    await options.click("[name=careful]");
    await expect.poll(settings).toMatchObject({ confirmLoosening: false, askToRead: false, scripts: "guarded" });

    await settings({ scripts: "pure" });
    for (const on of [true, false]) {
      await options.click("[name=careful]");
      await options.waitForSelector(`[name=careful][aria-checked=${on}]`);
      expect(await settings()).toMatchObject({ askToRead: on, scripts: "pure" });
    }
  });
});

/** Has the extension take the site's server for its relay until the options page shows `words`, and then go back. */
async function dialSiteUntil({ person, relay, site }, words) {
  const options = await openOptions(person);
  await options.locator("[name=address]").fill(`127.0.0.1:${site.port}`);
  await options.keyboard.press("Enter");
  await expect.poll(() => textOf(options)).toContain(words);
  await options.locator("::-p-text(Forget what I entered)").click();
  await relay.waitForBrowsers(1);
}

describe("the options page", () => {
  test("changes the settings by mouse and keyboard", async ({ person, settings }) => {
    const options = await openOptions(person);

    await options.click('[name=allowAll][value="1h"]');
    await options.type("[name=site]", " Shop.Example/basket \n");
    await options.type("[name=blocked]", "not a site\n");
    await options.waitForSelector("[role=alert]");
    await options.click("[name=blocked]", { count: 3 });
    await options.keyboard.type("https://WWW.Bank.example./login\n");
    await expect
      .poll(settings)
      .toMatchObject({ allowAll: "1h", allowedSites: ["https://shop.example"], blockedSites: ["bank.example"] });
    await expect.poll(() => textOf(options)).toMatch(/Connected.*bank.example and all its subdomains.*0:59:\d\d left/s);
    await saveShot(options, "options");

    await options.focus("[name=tier]:checked");
    await options.keyboard.press("ArrowLeft");
    await options.focus("[name=enabled]");
    await options.keyboard.press("Space");
    await expect.poll(settings).toMatchObject({ tier: "read", enabled: false });
    await expect.poll(() => badge(person)).toBe("off");
  });

  test("obeys no server that cannot prove the secret, and never sends it one", async ({
    person,
    relay,
    settings,
    site,
  }) => {
    const heard: string[] = [];
    new WebSocketServer({ server: site.server }).on("connection", (socket) => {
      const send = (message: object): void => socket.send(JSON.stringify(message));
      socket.on("message", (data) => {
        heard.push(String(data));
        const { type, wire, proof } = JSON.parse(String(data));
        if (type === "hello") return send({ type: "challenge", wire, version: "1", nonce: "n".repeat(48) });
        send({ type: "welcome", proof, ownOrigins: [] });
        send({ type: "request", id: 1, method: "changeSettings", params: { change: { tier: "full" } } });
      });
    });

    await dialSiteUntil({ person, relay, site }, "Wrong secret");

    expect(heard.slice(0, 2).map((text) => JSON.parse(text).type)).toEqual(["hello", "proof"]);
    expect(heard.join()).not.toContain(relay.pairingSecret);
    expect((await settings()).tier).toBe("standard");
  });

  test("says so when the relay speaks another version of the wire", async ({ person, relay, site }) => {
    new WebSocketServer({ server: site.server }).on("connection", (socket) =>
      socket.send(JSON.stringify({ type: "challenge", wire: 2, version: "9.0.0", nonce: "n".repeat(48) })),
    );
    await dialSiteUntil({ person, relay, site }, "Versions differ");
  });

  test("pairs with a pasted address, names the browser, and says when the secret is wrong", async ({
    person,
    relay,
  }) => {
    const options = await openOptions(person);
    const status = (): Promise<string> => options.$eval("[role=status]", (element) => element.textContent);

    await options.type("[name=secret]", "not the secret\n");
    await expect.poll(status).toBe("Wrong secret");
    await expect.poll(() => badge(person)).toBe("!");
    expect((await relay.status()).connected).toBe(false);

    await options.locator("[name=address]").fill(` ${relay.url}/mcp `);
    await options.locator("[name=name]").fill("work");
    await options.type("[name=secret]", ` ${relay.pairingSecret} \n`);
    await expect.poll(status).toBe("Connected");
    expect((await relay.status()).browsers).toMatchObject([{ name: "work" }]);
  });
});

import type { Frame, Page } from "puppeteer-core";
import { describe, expect, type Fixtures, type Json, test, until } from "../harness/index.ts";

const SECRET = "hunter2-swordfish";

async function open({ agent, person }: Pick<Fixtures, "agent" | "person">, url: string): Promise<Page> {
  await agent.open(url);
  return person.pageAt(url);
}

/** Each page keeps its secret field in `window.field`, and what reached the field in `window.reached`. */
const WATCH = `window.reached = [];
  for (const type of ["keydown", "beforeinput", "input", "paste", "drop"]) field.addEventListener(type, () => reached.push(type));`;
const plain = (html: string, script = ""): string =>
  `<input id="user" aria-label="User"> ${html} <script>window.field = document.querySelector("#secret"); ${script}; ${WATCH}</script>`;
const inShadow = (mode: string): string =>
  plain(
    '<span id="host"></span>',
    `const root = host.attachShadow({ mode: "${mode}" }); root.innerHTML = '<input type="password">'; field = root.firstChild`,
  );

const PASSWORD = plain('<input id="secret" type="password" aria-label="Password">');
const KINDS: Record<string, string> = {
  "a password input": PASSWORD,
  "an input that was a password": plain('<input id="secret" type="password">', 'field.type = "text"'),
  "masked text": plain('<input id="secret" style="-webkit-text-security: disc">'),
  "a masked editor": plain(
    '<div id="secret" contenteditable style="-webkit-text-security: disc; width: 200px; border: solid"></div>',
  ),
  "a one-time code": plain('<input id="secret" autocomplete="one-time-code">'),
  "a card number by its name alone": plain('<input id="secret" name="Card_Number">'),
  "a card number among other words": plain('<input id="secret" autocomplete="section-a billing CC-Number">'),
  "a password in an open shadow root": inShadow("open"),
  "a password in a closed shadow root": inShadow("closed"),
};

async function centreOfField(frame: Page | Frame): Promise<number[]> {
  return (await frame.evaluate(
    "(({ x, y, width, height }) => [x + width / 2, y + height / 2])(field.getBoundingClientRect())",
  )) as number[];
}

const KEYS = ["x", "ctrl+v", "Enter", "Backspace", "shift+Insert", "ctrl+a", "ctrl+c"];
const READS: [string, Json][] = [
  ["read_page", {}],
  ["find", { query: "password field" }],
  ["get_page_text", { scope: "page" }],
  ["inspect", { selector: "*" }],
  ["javascript", { text: "field.value ?? field.textContent" }],
  ["computer", { action: "key", text: "Tab" }],
  ["form_input", { selector: "#secret", old: "hunter", new: "x" }],
];

describe.for(Object.entries(KINDS))("%s", ([, html]) => {
  test("takes nothing from the agent, and shows it nothing", async ({ agent, person, site, relay }) => {
    const page = await open({ agent, person }, site.page(html));
    const coordinate = await centreOfField(page);

    const typed = await agent.call("computer", { action: "type", selector: "#user", text: `ada\t${SECRET}` });
    expect(typed.code).toBe("password_field");
    expect(await page.$eval("input", (user) => user.value)).toBe("ada");
    const click = { name: "computer", input: { action: "left_click", coordinate } };
    // Which fields are secret and which keys are refused are decided apart, so one field gets all the keys.
    for (const text of html === PASSWORD ? KEYS : KEYS.slice(0, 2)) {
      const reply = await agent.call("browser_batch", {
        actions: [click, { name: "computer", input: { action: "key", text } }],
      });
      expect(reply.code, text).toBe("password_field");
    }
    expect(await page.evaluate("reached")).toEqual([]);

    await page.evaluate(
      `field.focus(); document.execCommand("insertText", false, "${SECRET}"); field.setAttribute("value", "${SECRET}")`,
    );
    for (const [tool, input] of READS) {
      expect((await agent.call(tool, input)).text, tool).not.toContain("swordfish");
    }
    expect((await agent.call("wait_for", { text: "swordfish", timeout: 0 })).isError).toBe(true);
    const logged = relay
      .audit()
      .filter(({ tool, session }) => tool === "computer" && session === agent.options.session);
    expect(logged[0]).toMatchObject({ outcome: "password_field" });
    expect(JSON.stringify(logged)).not.toContain("swordfish");
  });
});

test("form_input fills no secret field, alone or among others", async ({ agent, person, site }) => {
  const page = await open({ agent, person }, site.page(PASSWORD));
  const fields = [
    { selector: "#user", value: "ada" },
    { selector: "#secret", value: SECRET },
  ];

  for (const input of [{ fields }, fields[1], { selector: "#secret", value: "" }]) {
    expect((await agent.call("form_input", input)).code).toBe("password_field");
  }
  expect(await page.evaluate("[user.value, field.value, reached]")).toEqual(["", "", []]);
});

test("typing stops when the page moves the focus into a secret field", async ({ agent, person, site }) => {
  const moves = [
    "user.oninput = () => user.value.length === 2 && field.focus()",
    "user.onkeydown = () => void (user.value.length === 2 && field.focus())",
    "user.oninput = () => user.value.length === 2 && setTimeout(() => field.focus())",
  ];
  for (const move of moves) {
    const page = await open({ agent, person }, site.page(plain('<input id="secret" type="password">', move)));

    const reply = await agent.call("computer", { action: "type", selector: "#user", text: SECRET.repeat(5) });

    expect([reply.code, await page.evaluate("field.value")], move).toEqual(["password_field", ""]);
  }
});

test("Tab and Escape may leave a secret field", async ({ agent, person, site }) => {
  const page = await open({ agent, person }, site.page(`${PASSWORD}<input>`));
  await page.focus("#secret");

  await agent.must("computer", { action: "key", text: "Escape Tab shift+Tab shift+Tab" });

  expect(await page.evaluate("document.activeElement.id")).toBe("user");
});

test("text cannot be dragged into a secret field, or out of one", async ({ agent, person, site }) => {
  const page = await open({ agent, person }, site.page(plain('<input id="secret" autocomplete="new-password">')));
  const [x = 0, y = 0] = await centreOfField(page);

  await page.evaluate(`user.value = "${SECRET.repeat(3)}"; user.select()`);
  const into = await agent.call("computer", { action: "left_click_drag", start_selector: "#user", coordinate: [x, y] });
  expect([into.code, await page.evaluate("[field.value, reached]")]).toEqual(["password_field", ["", []]]);

  await page.evaluate(`user.value = ""; field.value = "${SECRET.repeat(3)}"; field.select()`);
  const outOf = await agent.call("computer", {
    action: "left_click_drag",
    start_coordinate: [x, y],
    selector: "#user",
  });
  expect([outOf.code, await page.evaluate("user.value")]).toEqual(["password_field", ""]);
});

test("a password that the person revealed before sharing stays secret, in screenshots too", async ({
  agent,
  person,
  site,
}) => {
  const page = await person.open(site.page(`${PASSWORD}<button onclick="field.type = 'text'">Show</button>`));
  await page.type("#secret", SECRET);
  await page.click("button");
  await person.clickToolbarButton(page);
  await expect.poll(() => agent.tabs()).toHaveLength(1);
  const picture = async (): Promise<Buffer | undefined> =>
    (await agent.must("computer", { action: "screenshot" })).images[0]?.bytes;

  expect((await agent.must("read_page")).text).not.toContain("swordfish");
  // The browser's debugger notice takes room from the page a moment after the first call.
  const pictureWith = async (value: string): Promise<Buffer> => {
    await page.evaluate(`field.value = "${value}"`);
    return (await picture()) as Buffer;
  };
  const [first, reversed] = await until("the page to rest", async () => {
    const pair = [await pictureWith(SECRET), await pictureWith([...SECRET].reverse().join(""))] as const;
    return pair[0].equals(await pictureWith(SECRET)) && pair;
  });
  expect(first.equals(reversed)).toBe(true);
  await page.evaluate('user.value = "ada"');
  expect(first.equals((await picture()) as Buffer)).toBe(false);
});

test("a selector cannot spell out a secret that the page mirrors into an attribute", async ({ agent, site }) => {
  await agent.open(site.page(plain(`<input id="secret" type="password" value="${SECRET}">`)));
  const probe = async (start: string): Promise<string | undefined> =>
    (await agent.call("wait_for", { selector: `[value^="${start}"]`, timeout: 0 })).code;

  expect(await probe("hun")).toBe(await probe("xyz"));
});

describe("scripts", () => {
  test("change nothing while a secret field is shown", async ({ agent, person, site }) => {
    const page = await open({ agent, person }, site.page(PASSWORD));

    expect((await agent.must("javascript", { text: "1 + 1" })).text).toContain("2");
    for (const text of ["field.value = 'x'", "field.oninput = () => (document.title = field.value)"]) {
      expect((await agent.call("javascript", { text })).isError, text).toBe(true);
    }
    expect(await page.evaluate("[field.value, field.oninput]")).toEqual(["", null]);
  });

  test("are refused while a frame that they can reach holds a secret", async ({ agent, site }) => {
    const frame = site.page(`<input type="password" value="${SECRET}">`);
    await agent.open(site.page(`<iframe src="${frame}" hidden></iframe>`));

    const reply = await agent.call("javascript", { text: "frames[0].document.querySelector('input').value" });

    expect(reply.code).toBe("password_field");
  });
});

describe("frames", () => {
  test("a password in another site's frame is closed even at tier full", async ({ agent, person, site, settings }) => {
    await settings({ tier: "full" });
    const inner = site.page(PASSWORD, { host: "b" });
    const page = await open({ agent, person }, site.page(`<iframe src="${inner}" width="600"></iframe>`));
    const [user, secret] = [await agent.ref("User"), await agent.ref("Password")];

    const typed = await agent.call("computer", { action: "type", ref: user, text: `ada\t${SECRET}` });
    const filled = await agent.call("form_input", { ref: secret, value: SECRET });

    expect([typed.code, filled.code]).toEqual(["password_field", "password_field"]);
    expect(await (await page.waitForFrame(inner)).evaluate("[user.value, reached]")).toEqual(["ada", []]);
  });

  test("below tier full, nothing is typed in another site's frame", async ({ agent, person, site }) => {
    const inner = site.page('<input id="card" aria-label="Card">', { host: "b" });
    const page = await open({ agent, person }, site.page(`<input id="user"><iframe src="${inner}"></iframe>`));
    const ref = await agent.ref("Card");

    const replies = [
      await agent.call("computer", { action: "type", selector: "#user", text: "a\tbcd" }),
      await agent.call("computer", { action: "type", ref, text: "x" }),
      await agent.call("computer", { action: "key", text: "x" }),
      await agent.call("form_input", { ref, value: "x" }),
    ];

    expect(replies.map(({ code }) => code)).toEqual(Array(4).fill("foreign_frame"));
    expect(await (await page.waitForFrame(inner)).evaluate("card.value")).toBe("");
  });
});

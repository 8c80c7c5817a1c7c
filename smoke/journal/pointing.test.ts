import { expect, test } from "../harness/index.ts";
import { saveShot } from "../harness/person.ts";
import { answer, askUser, question } from "../harness/person-acts.ts";

const ROWS = `<table><tr><th>Name<th>Action${["Ada", "Bob"].map((name) => `<tr><td>${name}<td><button id=${name} onclick="report('${name}')">Delete</button>`).join("")}</table>`;

test("asked to pick, the person marks without pressing, and a page cannot mark for them", async ({
  agent,
  person,
  site,
  share,
}) => {
  const frame = site.page(`<a id=inner href="/elsewhere">Framed link</a>`, { host: "b" });
  const { page } = await share(
    site.page(`${ROWS}<input type=password aria-label=Word value=hush-hush><iframe src="${frame}"></iframe>`),
  );
  const asking = askUser(agent, { message: "Which <b>one</b>?", pick: true });
  const window = await question(person);
  for (const selector of ["#Ada", "#Bob", "#Ada", "input"]) await page.click(selector);
  await (await page.waitForFrame(frame)).click("#inner");
  await page.evaluate(
    `Ada.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, clientX: Ada.getBoundingClientRect().x + 5, clientY: Ada.getBoundingClientRect().y + 5 }))`,
  );
  await window.type("textarea", 'Only "Bob"');
  await saveShot(page, "marking");
  await saveShot(window, "marking-window");
  await answer(person, "once");

  const reply = await asking;
  expect(reply.text).toMatch(
    /marked:\nbutton "Delete" \[ref_\d+\] in "Bob" column "Action"\ntextbox "Word".*\nlink "Framed link".*\nThe user's note: "Only \\"Bob\\""$/,
  );
  expect(reply.text).not.toContain("hush");
  expect(reply.images).toHaveLength(1);
  await agent.must("computer", { action: "left_click", ref: reply.ref("Delete") });
  expect(await site.waitForReports()).toEqual(["Bob"]);
  expect(site.requests.map(({ path }) => path)).not.toContain("/elsewhere");
});

test("what the person marks unasked comes once with the next reply, and Not now shares nothing", async ({
  agent,
  person,
  site,
}) => {
  const own = await agent.open(site.page("<h1>Own</h1>"));
  const url = site.page(ROWS);
  const page = await person.open(url);
  const pointAt = async (selector: string): Promise<void> => {
    await page.bringToFront();
    await page.click(selector, { button: "right" });
    // A headless browser has no menu to choose from, so its event is raised by hand.
    const tab = `(await chrome.tabs.query({})).find((tab) => tab.url === ${JSON.stringify(url)})`;
    await (await person.worker()).evaluate(
      `(async () => void chrome.contextMenus.onClicked.dispatch({ menuItemId: "menuPoint", frameId: 0 }, ${tab}))()`,
    );
  };
  await pointAt("#Ada");
  await answer(person, "no");
  await expect.poll(() => agent.tabs()).toHaveLength(1);

  await pointAt("#Bob");
  await (await question(person)).type("textarea", "This one");
  await answer(person, "once");
  const reply = await agent.must("read_page");
  expect(reply.tabId).toBe(own.tabId);
  expect(reply.text).toMatch(
    /"Own"\nUnasked, from the user:\ntab \d+ .*\nThe user has marked:\nbutton "Delete" \S+ in "Bob".*\n.*"This one"$/,
  );
  expect(reply.images).toHaveLength(1);
  expect((await agent.must("read_page")).text).not.toContain("Unasked");
  expect(site.reports()).toEqual([]);
});

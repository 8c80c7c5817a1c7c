import { expect, test } from "../harness/index.ts";

test("an idle tab's console flood is not listened to, and the tab works on afterwards", async ({
  agent,
  site,
  person,
}) => {
  const next = site.page("<h1>Next</h1>");
  const url = site.page(`<a href="${next}">On</a><script>
    let count = 0;
    const flood = (messages) => { for (let each = 0; each < messages; each++) console.log("line " + ++count); };
  </script>`);
  await agent.open(url);
  const [page, worker] = [await person.pageAt(url), await person.worker()];
  await worker.evaluate(
    `var heard = 0; chrome.debugger.onEvent.addListener((_, name) => { heard += name === "Runtime.consoleAPICalled" })`,
  );
  const heard = (): Promise<unknown> => worker.evaluate("heard");
  await expect
    .poll(async () => {
      const before = await heard();
      await page.evaluate("flood(400)");
      await agent.tabs();
      return (await heard()) === before && before !== 0;
    })
    .toBe(true);

  await page.evaluate(`console.log("the last word")`);
  const { text } = await agent.must("read_console_messages", { limit: 1_000, pattern: "last word|line \\d*00$" });
  const messages = text.match(/"(line \d+|the last word)"/g) ?? [];
  expect(messages.at(-1)).toBe('"the last word"');
  expect(new Set(messages).size).toBe(messages.length);
  expect((await agent.click("On")).text).toContain('h1 "Next"');
});

// A hundred tabs take too long for `npm test`.
import { expect, test } from "../harness/index.ts";

test("an agent gets 100 tabs, also if it asks for more at once", { timeout: 240_000 }, async ({ agent, connect }) => {
  for (let count = 0; count < 98; count++) await agent.must("tabs_create");

  const replies = await Promise.all(Array.from({ length: 4 }, () => agent.call("tabs_create")));

  expect(replies.flatMap(({ code }) => code ?? [])).toEqual(["too_large", "too_large"]);
  expect(await agent.tabs()).toHaveLength(100);
  await (await connect()).must("tabs_create");
});

// Makes the images in docs/images/ with the product itself.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Agent } from "../harness/agent.ts";
import { Person } from "../harness/person.ts";
import { answered, openOptions, question } from "../harness/person-acts.ts";
import { Relay } from "../harness/relay.ts";
import { Site } from "../harness/site.ts";
import { openPanel } from "../journal/shop.ts";
import { savedPath } from "../media/saved.ts";

const MAX_GIF_BYTES = 1_000_000;
const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const [relay, site] = await Promise.all([Relay.start(), Site.start()]);
const person = await Person.start(relay.extensionDir, { args: ["--window-size=960,680"] });
try {
  await relay.waitForBrowsers(1);
  await relay.settings({ allowAll: "session" });
  const agent = await Agent.connect(relay);
  const url = site.page(readFileSync(inProject("smoke/bench/demo.html"), "utf8"));
  const page = await agent.must("tabs_create", { url, active: true });
  const fill = (name: string, value: string, action_summary: string): Promise<unknown> =>
    agent.must("form_input", { ref: page.ref(name), value, action_summary });

  await agent.must("gif_creator", { action: "start_recording" });
  await fill("From", "Vienna", "Entering the start");
  await fill("To", "Venice", "Entering the destination");
  await fill("Place", "Sleeper", "Choosing a sleeper");
  const search = { action: "left_click", ref: page.ref("Find trains"), action_summary: "Searching for night trains" };
  const trains = await agent.must("computer", search);
  const direct = { ref: trains.ref("Hold the 21:27"), action_summary: "Holding the direct train" };
  await agent.must("computer", { action: "hover", ...direct });
  await (await person.pageAt(url)).screenshot({ path: inProject("docs/images/overlay.png") });
  await agent.must("computer", { action: "left_click", ...direct });
  assert.deepEqual(await site.waitForReports(), ["21:27"]);

  const gif = savedPath(await agent.must("gif_creator", { action: "export" }));
  assert.ok(statSync(gif).size < MAX_GIF_BYTES);
  copyFileSync(gif, inProject("docs/images/demo.gif"));

  const panel = await openPanel(person, 380);
  await panel.waitForSelector(".entry");
  await panel.screenshot({ path: inProject("docs/images/panel.png") });
  await relay.settings({
    allowAll: "off",
    sites: { "https://shop.example": "always" },
    blockedSites: ["bank.example"],
  });
  const options = await openOptions(person);
  await options.screenshot({ path: inProject("docs/images/options.png"), fullPage: true });
  const asking = agent.call("computer", search);
  await (await question(person)).screenshot({ path: inProject("docs/images/question.png") });
  await answered(asking, person, "no");
  await agent.close();
} finally {
  await Promise.all([person.close(), relay.close(), site.close()]);
}

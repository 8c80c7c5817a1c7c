import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Relay, testWith } from "../harness/index.ts";
import { mustRun, pressCtrlC, startRecording } from "./demonstration.ts";

const test = testWith({ alone: true });

test("a prompt's password is a secret of its origin, and a password that is a word spoils no recording", async ({
  relay,
  share,
  agent,
  site,
}) => {
  const url = site.page(`<button onclick="report(prompt('To go on, please enter your own password:'))">order</button>`);
  const { page } = await share(url);
  const record = async (slug: string): Promise<string> => {
    const command = await startRecording(relay, ["--slug", slug]);
    page.once("dialog", (dialog) => void dialog.accept("typed-by-hand"));
    await page.click("button");
    await command.waitForOutput(/dialog/);
    const { path } = await pressCtrlC(command);
    return (await mustRun(relay, ["learn", slug])) + readFileSync(path, "utf8");
  };

  const learned = await record("first");
  expect(learned).toContain(`secret set password --origin ${site.origin()}`);
  expect(learned).not.toContain("typed-by-hand");
  await mustRun(relay, ["secret", "set", "password", "--origin", site.origin()], "order");
  await agent.must("workflow", { action: "run", name: "first" });
  expect(await site.waitForReports(2)).toEqual(["typed-by-hand", "order"]);

  await page.bringToFront();
  expect(await record("second")).toContain('Click button "order"');
});

test("two relays on one home folder keep each other's settings", async ({ onTestFinished }) => {
  const args = ["--backend", "local"];
  const one = await Relay.start({ args });
  const other = await Relay.start({ args, env: { HERMES_TABS_HOME: one.home } });
  onTestFinished(async () => {
    await other.close();
    await one.close();
  });

  await Promise.all([
    one.settings({ blockedSites: ["a.test"], tier: "read" }),
    other.settings({ blockedSites: ["b.test"], sites: { "https://c.test": "read" } }),
  ]);
  await other.settings({ blockedSites: ["d.test"] });

  const { settings } = JSON.parse(readFileSync(join(one.home, "hosted-settings.json"), "utf8")).values.settings;
  expect(settings).toMatchObject({ tier: "read", sites: { "https://c.test": "read" } });
  expect(settings.blockedSites.sort()).toEqual(["a.test", "d.test"]);
});

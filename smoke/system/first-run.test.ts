import { execFile } from "node:child_process";
import puppeteer, { type Target } from "puppeteer-core";
import { expect, test } from "vitest";
import { LAUNCH_FLAGS } from "../harness/chromium.ts";
import { until } from "../harness/index.ts";
import { saveShot } from "../harness/person.ts";
import { pressStop } from "../harness/person-acts.ts";
import { freePort } from "../harness/ports.ts";
import { Relay } from "../harness/relay.ts";

test("a trial browser opens on a welcome page, whose one call shows the questions, the overlay and Stop", async ({
  onTestFinished,
}) => {
  const port = await freePort();
  const relay = await Relay.start({
    args: ["--launch", ...LAUNCH_FLAGS, `--browser-arg=--remote-debugging-port=${port}`],
  });
  onTestFinished(() => relay.close());
  await relay.waitForBrowsers();
  const browser = await puppeteer.connect({ browserURL: `http://127.0.0.1:${port}` });
  onTestFinished(() => browser.disconnect());
  const pageAt = async (part: string) =>
    (await browser.waitForTarget((target) => target.url().includes(part))).asPage();

  const welcome = await pageAt("/welcome.html");
  await welcome.waitForSelector(".good");
  await saveShot(welcome, "welcome");
  await welcome.select("select", "codex");
  const lines = (): Promise<string[]> => welcome.$$eval("code", (all) => all.map(({ textContent }) => textContent));
  await expect.poll(async () => (await lines())[1]).toMatch(/ config codex --write$/);
  const [practice = ""] = await lines();
  const output = new Promise((resolve) =>
    execFile("sh", ["-c", practice], { env: relay.env }, (_, stdout) => resolve(stdout)),
  );

  const answered: Target[] = [];
  for (const _ of ["open", "act"]) {
    const target = await browser.waitForTarget((each) => /question\.html/.test(each.url()) && !answered.includes(each));
    const question = await target.asPage();
    await question.waitForSelector(".choices");
    // The window may close before the browser confirms the click.
    await question.click('button[value="once"]').catch(() => {});
    answered.push(target);
  }
  const page = await pageAt("http://127.0.0.1:");
  await until("the greeting", () => page.$eval("output", ({ value }) => value === "Hello, Ada!").catch(() => false));
  await saveShot(page, "practice");
  await pressStop(page);
  expect(await output).toMatch(/^stopped: /);
});

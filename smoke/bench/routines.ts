// node smoke/bench/run.mjs routines [RUNS] records a routine once in Gitea and once in Adminer, each from its login on,
// and replays it with other values. Every fourth run finds the person signed out.
import assert from "node:assert/strict";
import type { Page } from "puppeteer-core";
import { Gitea } from "../gitea/server.ts";
import { Person } from "../harness/person.ts";
import { Relay } from "../harness/relay.ts";
import { mustRun, pressCtrlC, startRecording } from "../workflows/demonstration.ts";
import { startAdminer } from "./apps.ts";

interface Routine {
  name: string;
  start: string;
  password: string;
  demonstrate(page: Page): Promise<void>;
  /** A run's values, by the value that was demonstrated. */
  valuesFor(run: number): Record<string, string>;
  /** Throws unless the application has exactly one record with these values. */
  check(values: string[]): Promise<void>;
  close(): Promise<void>;
}

const runCount = Number(process.argv[2] ?? 20);
const pick = (values: string[], run: number): string => values[run % values.length] ?? "";

async function clickAndLoad(page: Page, selector: string): Promise<void> {
  await Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
}

async function type(page: Page, selector: string, text: string): Promise<void> {
  await page.locator(selector).click();
  await page.keyboard.type(text);
}

async function inGitea(): Promise<Routine> {
  const gitea = await Gitea.start();
  const repositories = ["shop", "garden", "ledger"];
  for (const name of repositories) {
    const path = `repos/${gitea.user}/${name}`;
    if (name !== "shop") await gitea.addRepository(name);
    for (const title of ["Spring", "Autumn"]) await gitea.api(`${path}/milestones`, { title });
  }
  await gitea.api(`repos/${gitea.user}/ledger/issues`, { title: "An old issue" });
  return {
    name: "gitea",
    start: `${gitea.url}/user/login`,
    password: gitea.password,
    async demonstrate(page) {
      await type(page, "#user_name", gitea.user);
      await type(page, "#password", gitea.password);
      await clickAndLoad(page, "form button.primary");
      await clickAndLoad(page, "#navbar a[href='/explore/repos']");
      await type(page, "input[name=q]", "shop");
      await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
      await clickAndLoad(page, `a.name[href='/${gitea.repository}']`);
      await clickAndLoad(page, `a[href='/${gitea.repository}/issues']`);
      await clickAndLoad(page, "a.issue-list-new");
      await type(page, "#issue_title", "Totals are off");
      for (const [dropdown, entry] of [
        ["Labels", "bug"],
        ["Milestone", "Spring"],
      ]) {
        await page.locator(`.issue-sidebar-combo .dropdown ::-p-text(${dropdown})`).click();
        await page.locator(`.issue-sidebar-combo .menu ::-p-text(${entry})`).click();
        await page.locator("#issue_title").click();
      }
      await clickAndLoad(page, "#new-issue button.primary");
    },
    valuesFor: (run) => ({
      shop: pick(repositories, run),
      "Totals are off": `Fault ${run}`,
      bug: pick(["bug", "question", "enhancement", "documentation"], run),
      Spring: pick(["Spring", "Autumn"], run),
    }),
    async check([repository, title, label, milestone]) {
      type Issue = { title: string; labels: { name: string }[]; milestone?: { title: string } };
      const issues = await gitea.api<Issue[]>(`repos/${gitea.user}/${repository}/issues`);
      const mine = issues.filter((each) => each.title === title);
      assert.deepEqual(
        mine.map((each) => [each.labels.map(({ name }) => name).join(), each.milestone?.title]),
        [[label, milestone]],
      );
    },
    close: () => gitea.close(),
  };
}

async function inAdminer(): Promise<Routine> {
  const password = crypto.randomUUID();
  const { url, query, close } = await startAdminer(password);
  return {
    name: "adminer",
    start: `${url}?sqlite=&username=ada&db=shop.db`,
    password,
    async demonstrate(page) {
      await type(page, "[name='auth[password]']", password);
      await clickAndLoad(page, "input[value=Login]");
      await clickAndLoad(page, "a.select");
      await page.locator("#fieldset-search ::-p-xpath(../legend/a)").click();
      await page.locator("[name='where[0][col]']").click();
      await page.keyboard.type("name\n");
      await type(page, "[name='where[0][val]']", "Valve 100");
      await clickAndLoad(page, "input[value=Select]");
      await clickAndLoad(page, "a.edit");
      await page.locator("[name='function[stock]']").click();
      await page.keyboard.type("+\n");
      await page.locator("[name='fields[stock]']").click({ count: 3 });
      await page.keyboard.type("500.0");
      await clickAndLoad(page, "input[value=Save]");
    },
    valuesFor: (run) => ({ "Valve 100": `Valve ${100 + run}`, "500.0": String(1000 + run) }),
    async check([name, added]) {
      const before = (Number(name?.slice(-3)) - 100) % 14;
      assert.equal(query(`select stock from products where name = '${name}'`), `[[${before + Number(added)}]]`);
    },
    close,
  };
}

async function recordAndReplay(routine: Routine, relay: Relay, person: Person): Promise<number> {
  const { name, start, password } = routine;
  const page = await person.open(start);
  const recording = await startRecording(relay, ["--slug", name], person);
  await page.bringToFront();
  await routine.demonstrate(page);
  const learnt = await mustRun(relay, ["learn", (await pressCtrlC(recording)).path]);
  console.log(learnt);
  const secret = /secret "([^"]+)"/.exec(learnt)?.[1] ?? "";
  await mustRun(relay, ["secret", "set", secret, "--origin", new URL(start).origin], password);
  const inputFor = (shown: string): string => new RegExp(`(\\w+) \\(default "${shown}"\\)`).exec(learnt)?.[1] ?? shown;
  let passed = 0;
  for (let run = 1; run <= runCount; run++) {
    const values = routine.valuesFor(run);
    if (run % 4 === 0) await person.browser.deleteCookie(...(await person.browser.cookies()));
    try {
      const inputs = Object.entries(values).flatMap(([shown, value]) => ["--input", `${inputFor(shown)}=${value}`]);
      await mustRun(relay, ["replay", name, ...inputs]);
      await routine.check(Object.values(values));
      passed++;
    } catch (error) {
      console.error(`Run ${run}: ${error}`);
    }
  }
  return passed;
}

const relay = await Relay.start();
const person = await Person.start(relay.extensionDir);
try {
  await relay.waitForBrowsers();
  await relay.settings({ allowAll: "session" });
  for (const begin of [inGitea, inAdminer]) {
    const routine = await begin();
    const passed = await recordAndReplay(routine, relay, person).finally(routine.close);
    console.log(`${routine.name}: ${passed} of ${runCount} runs left the right record.`);
    if (passed < runCount) process.exitCode = 1;
  }
} finally {
  await Promise.all([person.close(), relay.close()]);
}

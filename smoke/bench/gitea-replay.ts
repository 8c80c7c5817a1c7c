// node smoke/bench/run.mjs gitea-replay [RUNS] records the Gitea task once, and replays it with a new title each time.
import type { Page } from "puppeteer-core";
import { signIn } from "../gitea/ours.ts";
import { Gitea } from "../gitea/server.ts";
import { checkIssue, ISSUE } from "../gitea/task.ts";
import { Person } from "../harness/person.ts";
import { Relay } from "../harness/relay.ts";
import { mustRun, pressCtrlC, startRecording } from "../workflows/demonstration.ts";

const runCount = Number(process.argv[2] ?? 20);

async function demonstrate(page: Page): Promise<void> {
  const clickAndLoad = (selector: string): Promise<unknown> =>
    Promise.all([page.waitForNavigation(), page.locator(selector).click()]);
  const type = async (selector: string, text: string): Promise<void> => {
    await page.locator(selector).click();
    await page.keyboard.sendCharacter(text);
  };
  await clickAndLoad("a.issue-list-new");
  await type("#issue_title", ISSUE.title);
  await type("#new-issue textarea", ISSUE.body);
  await page.locator(".issue-sidebar-combo .dropdown ::-p-text(Labels)").click();
  await page.locator(`.issue-sidebar-combo .menu ::-p-text(${ISSUE.label})`).click();
  await clickAndLoad("#new-issue button.primary");
  await type("#comment-form textarea", ISSUE.comment);
  await clickAndLoad("#status-button");
}

const [gitea, relay] = await Promise.all([Gitea.start(), Relay.start()]);
const person = await Person.start(relay.extensionDir);
try {
  await relay.waitForBrowsers();
  await relay.settings({ allowAll: "session" });
  const page = await signIn(person, gitea);
  const recording = await startRecording(relay, ["--slug", "file-issue"], person);
  await page.bringToFront();
  await demonstrate(page);
  const { path } = await pressCtrlC(recording);
  await checkIssue(gitea);
  console.log(await mustRun(relay, ["learn", path]));
  let passed = 0;
  for (let run = 1; run <= runCount; run++) {
    const title = `${ISSUE.title} (${run})`;
    try {
      await mustRun(relay, ["replay", "file-issue", "--input", `title=${title}`]);
      const [newest] = await gitea.api<{ number: number }[]>(`repos/${gitea.repository}/issues?state=all`);
      await checkIssue(gitea, newest?.number, title);
      passed++;
    } catch (error) {
      console.error(`Run ${run}: ${error}`);
    }
  }
  console.log(`${passed} of ${runCount} replays did the whole task.`);
  if (passed < runCount) process.exitCode = 1;
} finally {
  await Promise.all([person.close(), relay.close(), gitea.close()]);
}

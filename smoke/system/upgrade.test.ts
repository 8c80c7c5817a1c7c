import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  CLI,
  freePort,
  LAUNCH_FLAGS,
  Person,
  ROOT,
  Running,
  removeFolder,
  Site,
  scratchFolder,
  until,
} from "../harness/index.ts";
import { question } from "../harness/person-acts.ts";

/** The release that wrote version 1 of every stored format. A copy without history cannot build it. */
const RELEASE = "ece24d5";
const hasRelease = spawnSync("git", ["cat-file", "-e", RELEASE], { cwd: ROOT }).status === 0;
const FORM = `<form method=post action=/order><label>Drink <input name=drink></label>
  <label>Password <input name=password type=password></label><button>Order</button></form>`;

test.skipIf(!hasRelease)("the release's home folder and browser profile open whole", { timeout: 400_000 }, async () => {
  const [release, home, site] = [scratchFolder(), scratchFolder(), await Site.start()];
  onTestFinished(async () => {
    await site.close();
    [release, home].forEach(removeFolder);
  });
  const build = `git -C "$0" archive ${RELEASE} | tar -x && npm run build`;
  const built = await new Running("sh", ["-c", build, ROOT], { cwd: release }).finish();
  expect(built.exitCode, built.output).toBe(0);

  const env = { HERMES_TABS_HOME: home, HERMES_TABS_PORT: String(await freePort()) };
  let cli = join(release, "relay/dist/cli.js");
  const spawn = (...args: string[]): Running => new Running(process.execPath, [cli, ...args], { env });
  const run = async (args: string[], input?: string): Promise<string> => {
    const { exitCode, stdout, output } = await spawn(...args).finish(input);
    expect(exitCode, output).toBe(0);
    return stdout;
  };
  const whileRunning = async (flags: string[], work: (relay: Running) => Promise<void>): Promise<void> => {
    const relay = spawn("start", ...flags);
    try {
      await relay.waitForOutput(/is listening on/);
      await work(relay);
    } finally {
      await relay.stop();
    }
  };
  const orders = (): string[] => site.requests.flatMap(({ path, body }) => (path === "/order" ? String(body) : []));
  const stored = (name: string) => JSON.parse(readFileSync(join(home, name), "utf8"));
  const own = { sites: { [site.origin()]: "always" }, blockedSites: ["bank.example"] };
  const hosted = { blockedSites: ["hosted.example"] };
  const local = ["--backend", "local", ...LAUNCH_FLAGS];
  let person!: Person;

  await whileRunning([], async (relay) => {
    person = await Person.start(join(home, "extension"));
    onTestFinished(() => person.close());
    await relay.waitForOutput(/Browser connected/);
    await run(["settings", JSON.stringify(own)]);
    const page = await person.open(site.page(FORM));
    const recording = spawn("record", "--slug", "order");
    await (await question(person)).click('button[value="once"]').catch(() => {});
    await recording.waitForOutput(/^Recording\./m);
    await page.bringToFront();
    await page.type("[name=drink]", "Tea");
    await page.type("[name=password]", "old-secret");
    await Promise.all([page.waitForNavigation(), page.click("button")]);
    await run(["learn", (await recording.stop("SIGINT")).stdout.trim().split("\n").at(-1) ?? ""]);
    await run(["secret", "set", "password", "--origin", site.origin()], "old-secret");
    await person.quit();
  });
  await whileRunning(local, async () => void (await run(["settings", JSON.stringify(hosted)])));
  const [tokens, browsers] = [stored("tokens.json"), stored("browsers.json")];

  cli = CLI;
  await whileRunning([], async (relay) => {
    await person.launch();
    await relay.waitForOutput(/Browser connected/);
    // The relay has the renewed extension load itself again.
    const settings = await until("the settings", async () => (await spawn("settings").finish()).stdout);
    expect(JSON.parse(settings)).toMatchObject(own);
    await run(["replay", "order", "--input", "drink=Coffee"]);
    await run(["learn", "order", "--name", "anew"]);
    await run(["replay", "anew", "--input", "drink=Juice"]);
  });
  expect(orders()).toEqual(["Tea", "Coffee", "Juice"].map((drink) => `drink=${drink}&password=old-secret`));
  expect([stored("tokens.json"), stored("browsers.json")]).toMatchObject([tokens, browsers]);
  await whileRunning(local, async () => expect(JSON.parse(await run(["settings"]))).toMatchObject(hosted));
});

import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  Agent,
  LAUNCH_FLAGS,
  Person,
  Relay,
  ROOT,
  Running,
  removeFolder,
  Site,
  scratchFolder,
  until,
} from "../harness/index.ts";
import { sendForm } from "./main-job.ts";

const INSTALL_LIMIT_MS = 300_000;
const scratch = scratchFolder();
afterAll(() => removeFolder(scratch));

async function run(cwd, program, ...args) {
  const { exitCode, stdout, output } = await new Running(program, args, { cwd }).finish();
  expect(exitCode, output).toBe(0);
  return stdout;
}

/** The working tree as a stranger would clone it: nothing installed, nothing built. */
async function freshCheckout(name) {
  const folder = join(scratch, name);
  const files = await run(ROOT, "git", "ls-files", "-z");
  for (const file of files.split("\0").filter(Boolean)) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

async function installGlobally(name, ...args) {
  const prefix = join(scratch, name);
  mkdirSync(prefix);
  await run(scratch, "npm", "install", "-g", "--prefix", prefix, ...args);
  const cli = join(prefix, "bin", "hermes-tabs");
  expect(await run(scratch, cli, "--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
  return cli;
}

test("a packed tarball runs the main job, and an update reaches the browser with its settings kept", {
  timeout: INSTALL_LIMIT_MS,
}, async () => {
  const checkout = await freshCheckout("to pack");
  await run(checkout, "npm", "pack", "--pack-destination", scratch);
  removeFolder(checkout);
  const cli = await installGlobally(
    "from tarball",
    join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    ),
  );
  const relay = await Relay.start({ cli });
  onTestFinished(() => relay.close());
  const person = await Person.start(relay.extensionDir);
  onTestFinished(() => person.close());
  await relay.waitForBrowsers();
  await relay.settings({ siteMode: "all", blockedSites: ["bank.example"] });
  await sendForm(await Agent.connect(relay));

  await relay.stop();
  const extension = join(realpathSync(cli), "..", "..", "..", "extension");
  const manifest = JSON.parse(readFileSync(join(extension, "manifest.json"), "utf8"));
  writeFileSync(join(extension, "manifest.json"), JSON.stringify({ ...manifest, version: "99.0.0" }));
  // The new code shows itself, as Puppeteer can lose sight of a worker over a reload.
  const site = await Site.start();
  onTestFinished(() => site.close());
  const url = site.page("<script>report('updated')</script>");
  appendFileSync(join(extension, manifest.background.service_worker), `\nchrome.tabs.create({ url: "${url}" });`);
  // The relay that brings the update ends before the browser has met it.
  const browser = person.browser.process();
  browser.kill("SIGSTOP");
  try {
    await relay.run();
    await relay.stop();
  } finally {
    browser.kill("SIGCONT");
  }
  await relay.run();

  await until("the new version", async () => (await relay.status()).browsers[0]?.version === "99.0.0");
  expect(await site.waitForReports()).toContain("updated");
  expect(await relay.settings()).toMatchObject({ blockedSites: ["bank.example"] });
  await sendForm(await Agent.connect(relay));

  // A launched browser has stored the worker of its last run, and the update need not have a new version.
  const launching = await Relay.start({ cli, args: ["--launch", ...LAUNCH_FLAGS] });
  onTestFinished(() => launching.close());
  await launching.waitForBrowsers();
  await launching.stop();
  const again = site.page("<script>report('updated again')</script>");
  appendFileSync(join(extension, manifest.background.service_worker), `\nchrome.tabs.create({ url: "${again}" });`);
  await launching.run();
  await until("the launched browser to run the new code", () => site.reports().includes("updated again"));
});

test("an installation from a git URL runs the main job", { timeout: INSTALL_LIMIT_MS }, async () => {
  const repository = await freshCheckout("repository");
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@a.test", "commit", "-m", "test");
  const cli = await installGlobally("from git", "--install-links", `git+${pathToFileURL(repository)}`);
  removeFolder(repository);
  const relay = await Relay.start({ cli, args: ["--launch", ...LAUNCH_FLAGS] });
  onTestFinished(() => relay.close());
  await relay.settings({ siteMode: "all" });
  await sendForm(await Agent.connect(relay));
});

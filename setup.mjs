// Behind `npm start`, `npm test` and `npm run build`. It runs on a fresh clone, so it imports nothing but Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));
const cli = join(root, "relay", "dist", "cli.js");
const SOURCE_FOLDERS = ["shared-protocol", "engine", "extension", "relay", "deploy"];
const PARENT_LOOK_MS = 200;
const parentPid = process.ppid;

/**
 * Runs a program with its output on stderr, and ends the set-up if it fails.
 * @type {(program: string, args: string[], options?: import("node:child_process").SpawnSyncOptions) => void}
 */
function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== "node_modules" && name !== "dist")
    .flatMap((entry) => (entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/**
 * Skips a step whose outputs exist and whose inputs are as they were when it last succeeded.
 * @type {(name: string, inputs: string[], outputs: string[], step: () => void) => void}
 */
function whenChanged(name, inputs, outputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(`${file} ${statSync(join(root, file)).mtimeMs}\n`);
  const digest = hash.digest("hex");
  const stamp = join(root, "node_modules", `.${name}-stamp`);
  const complete = [stamp, ...outputs.map((output) => join(root, output))].every((path) => existsSync(path));
  if (complete && readFileSync(stamp, "utf8") === digest) return;
  step();
  writeFileSync(stamp, digest);
}

/** @type {(withTests: boolean) => void} */
function install(withTests) {
  const { pnpm } = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).devDependencies;
  console.error("Installing the libraries, which can take a minute or two…");
  const only = withTests ? "" : '--filter "!@hermes-tabs/smoke"';
  // Under `npm install -g` these would send the workspace's packages to the global folder.
  const { npm_config_global, npm_config_prefix, ...env } = process.env;
  const flags = "--frozen-lockfile --ignore-scripts --loglevel=error --config.confirmModulesPurge=false";
  // On Windows npx is a .cmd file, which only a shell can run.
  run(`npx -y pnpm@${pnpm} install ${flags} ${only}`, [], { env, shell: true });
}

function build() {
  console.error("Building…");
  for (const name of ["extension", "relay", "deploy/hermes-plugin/dashboard"]) {
    run(process.execPath, ["build.mjs"], { cwd: join(root, name) });
  }
}

/** Gives whether there is a Chromium now. The command itself says what to install if not. */
function getBrowser() {
  return spawnSync(process.execPath, [cli, "browser", "--install"], { stdio: ["ignore", "ignore", 2] }).status === 0;
}

/** @type {(projects: string[], args: string[]) => void} */
function test(projects, args) {
  if (!getBrowser()) process.exit(1);
  const vitest = join(root, "node_modules", "vitest", "vitest.mjs");
  const chosen = projects.flatMap((name) => ["--project", name]);
  run(process.execPath, [vitest, "run", ...chosen, ...args], { stdio: "inherit" });
}

/** npm passes a signal only to the shell that runs this script, and Debian's shell dies without passing it on. */
function stopWithParent() {
  const watch = setInterval(() => {
    if (process.ppid === parentPid) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_LOOK_MS).unref();
}

/** @type {(args: string[]) => Promise<void>} */
async function start(args) {
  if (process.env.npm_lifecycle_event === "start") stopWithParent();
  // In this process, so that signals reach the relay and nothing stays behind it.
  process.argv = [process.execPath, cli, "start", "--trial", ...args];
  await import("./relay/dist/cli.js");
}

const TASKS = {
  prepare: () => {},
  build: getBrowser,
  start,
  test: (args) => test(["unit", "engine", "page", "smoke"], args),
  "test:wide": (args) => test(["wide"], args),
  "test:system": (args) => test(["system"], args),
};

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`hermes-tabs needs Node 20 or newer, and this is ${process.version}. Get it at https://nodejs.org.`);
  process.exit(1);
}
const [task = "build", ...args] = process.argv.slice(2);
// npm prepares a package that it packs or installs from git. pnpm does so on each install, where nobody asked for a build.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);
// The tests' libraries are most of the download, and running the product needs none of them.
const testLibrary = "smoke/node_modules/puppeteer-core";
const withTests = !["start", "prepare"].includes(task) || existsSync(join(root, testLibrary));
whenChanged("install", ["pnpm-lock.yaml"], ["relay/node_modules", ...(withTests ? [testLibrary] : [])], () =>
  install(withTests),
);
whenChanged(
  "build",
  ["package.json", "pnpm-lock.yaml", ...SOURCE_FOLDERS.flatMap(sourcesIn)],
  ["relay/dist/cli.js", "extension/dist"],
  build,
);
await TASKS[task](args);

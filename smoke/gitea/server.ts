import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { removeFolder, scratchFolder } from "../harness/folders.ts";
import { tieToOurLife } from "../harness/leftovers.ts";
import { freePort } from "../harness/ports.ts";
import { until } from "../harness/waiting.ts";

const PACKAGE = "gitea=1.25.5";
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-tabs", "gitea");
const LABELS = { bug: "#ee0701", documentation: "#0075ca", enhancement: "#84b6eb", question: "#cc317c" };
const START_LIMIT_MS = 90_000;

/** `GITEA_BINARY` names one that is installed; otherwise it comes from conda-forge on first use. */
function giteaBinary(): string {
  if (process.env.GITEA_BINARY) return process.env.GITEA_BINARY;
  const binary = join(CACHE, "bin", "gitea");
  if (existsSync(binary)) return binary;
  try {
    execFileSync("micromamba", ["create", "-qy", "-p", CACHE, "-c", "conda-forge", PACKAGE], { stdio: "inherit" });
  } catch (cause) {
    throw new Error("Could not get Gitea. Install micromamba, or name a Gitea in GITEA_BINARY.", { cause });
  }
  return binary;
}

function configuration(folder: string, port: number): string {
  return `RUN_USER = ${userInfo().username}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
WORK_PATH = ${folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;
}

/** A new Gitea on loopback, with one user and a repository that has a few labels. */
export class Gitea {
  readonly user = "tester";
  readonly password = randomUUID();
  readonly repository = `${this.user}/shop`;
  readonly url: string;
  readonly #folder = scratchFolder();
  #process: ChildProcess | undefined;

  private constructor(port: number) {
    this.url = `http://127.0.0.1:${port}`;
    writeFileSync(join(this.#folder, "app.ini"), configuration(this.#folder, port));
  }

  static async start(): Promise<Gitea> {
    const gitea = new Gitea(await freePort());
    try {
      await gitea.#run();
      await gitea.addRepository("shop");
    } catch (error) {
      await gitea.close();
      throw error;
    }
    return gitea;
  }

  /** Calls `/api/v1` as the user: a POST if there is a body. */
  async api<Value>(path: string, body?: unknown): Promise<Value> {
    const response = await fetch(`${this.url}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Basic ${btoa(`${this.user}:${this.password}`)}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`Gitea answered ${path} with ${response.status}: ${await response.text()}`);
    return (await response.json()) as Value;
  }

  async addRepository(name: string): Promise<void> {
    await this.api("user/repos", { name, description: "A small project", auto_init: true, readme: "Default" });
    for (const [label, color] of Object.entries(LABELS))
      await this.api(`repos/${this.user}/${name}/labels`, { name: label, color });
  }

  async close(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    removeFolder(this.#folder);
  }

  async #run(): Promise<void> {
    const binary = giteaBinary();
    const config = ["--config", join(this.#folder, "app.ini")];
    // conda-forge puts a git beside it.
    const env = { HOME: this.#folder, PATH: dirname(binary) + delimiter + process.env.PATH };
    const account = ["--username", this.user, "--password", this.password, "--email", `${this.user}@example.test`];
    execFileSync(binary, [...config, "migrate"], { env });
    execFileSync(binary, [...config, "admin", "user", "create", ...account, "--must-change-password=false"], { env });
    this.#process = spawn(binary, [...config, "web"], { env, stdio: ["ignore", "ignore", "inherit"], detached: true });
    tieToOurLife(this.#process);
    await until("Gitea to start", () => this.api("version").catch(() => false), START_LIMIT_MS);
  }
}

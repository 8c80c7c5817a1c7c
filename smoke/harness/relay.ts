import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, type Finished, Running, runCli, type Variables } from "./command.ts";
import { removeFolder, scratchFolder } from "./folders.ts";
import { freePort } from "./ports.ts";
import { until } from "./waiting.ts";

const RESOLVER = new URL("../stand-ins/resolver.mjs", import.meta.url).href;

export interface RelayOptions {
  /** Flags of `start`. */
  args?: string[];
  env?: Variables;
  port?: number;
  /** Another installation's command. */
  cli?: string;
}

export type Json = Record<string, unknown>;

export interface Status {
  connected: boolean;
  version: string;
  browsers: ({ id: string; name: string; backend: string; connected: boolean; default: boolean } & Json)[];
}

/** The built relay as a child process, with a home folder of its own. */
export class Relay {
  readonly home = scratchFolder();
  readonly extensionDir = join(this.home, "extension");
  readonly token = `agent-${crypto.randomUUID()}`;
  readonly adminToken = `admin-${crypto.randomUUID()}`;
  readonly pairingSecret = `pairing-${crypto.randomUUID()}`;
  readonly port: number;
  readonly url: string;
  readonly env: Variables;
  readonly #options: RelayOptions;
  process!: Running;

  private constructor(options: RelayOptions, port: number) {
    this.#options = options;
    this.port = port;
    this.url = `http://127.0.0.1:${port}`;
    this.env = {
      HERMES_TABS_HOME: this.home,
      HERMES_TABS_PORT: String(port),
      HERMES_TABS_TOKEN: this.token,
      HERMES_TABS_ADMIN_TOKEN: this.adminToken,
      HERMES_TABS_PAIRING_SECRET: this.pairingSecret,
      ...options.env,
    };
  }

  static async start(options: RelayOptions = {}): Promise<Relay> {
    const relay = new Relay(options, options.port ?? (await freePort()));
    await relay.run();
    return relay;
  }

  /** Starts it again after `stop`, on the same home folder and port. */
  async run(): Promise<void> {
    const { cli = CLI, args = [] } = this.#options;
    this.process = new Running(process.execPath, ["--import", RESOLVER, cli, "start", ...args], { env: this.env });
    await this.process.waitForOutput(/is listening on/);
  }

  stop(signal?: NodeJS.Signals): Promise<Finished> {
    return this.process.stop(signal);
  }

  async close(): Promise<void> {
    await this.stop();
    removeFolder(this.home);
  }

  /** Has the extension dial a proxy, until the relay starts again. */
  pairCopyWith(address: string): void {
    const path = join(this.extensionDir, "pairing.json");
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), address }));
  }

  /** The audit log so far. It comes through a pipe, so wait for a line with `expect.poll`. */
  audit(): Json[] {
    return this.process.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  /** Runs another command against this relay. */
  cli(args: string[], input?: string): Promise<Finished> {
    return runCli(args, this.env, input);
  }

  /** Starts a command that runs until it is stopped. */
  spawnCli(args: string[]): Running {
    return new Running(process.execPath, [CLI, ...args], { env: this.env });
  }

  /** With the admin token: a POST if there is a body, else a GET. */
  admin(path: string, body?: unknown): Promise<Response> {
    const method = body === undefined ? "GET" : "POST";
    const headers = { authorization: `Bearer ${this.adminToken}` };
    return fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
  }

  async status(): Promise<Status> {
    return (await this.admin("/admin/status")).json() as Promise<Status>;
  }

  /** Reads the settings, or changes them. Rejects if the relay refuses. */
  async settings(change?: Json, browser?: string): Promise<Json> {
    const response = await this.admin(`/admin/settings?${new URLSearchParams({ browser: browser ?? "" })}`, change);
    if (!response.ok)
      throw new Error(`settings ${JSON.stringify(change)}: ${response.status} ${await response.text()}`);
    return response.json() as Promise<Json>;
  }

  /** Resolves once `fault` has broken a browser's link. Polling the status could miss a short outage. */
  async loseBrowserTo(fault: () => unknown): Promise<void> {
    const losses = (): number => this.process.stderr.split("Browser disconnected").length;
    const before = losses();
    await fault();
    await until("the link to break", () => losses() > before);
  }

  async waitForBrowsers(count = 1): Promise<void> {
    const connected = async (): Promise<number> => (await this.status()).browsers.filter((one) => one.connected).length;
    await until(`${count} connected browsers`, async () => (await connected()) === count).catch((error) => {
      throw new Error(`${error.message} The relay printed:\n${this.process.stderr}`);
    });
  }
}

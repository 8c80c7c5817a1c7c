import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { tieToOurLife } from "./leftovers.ts";
import { Changes } from "./waiting.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = fileURLToPath(new URL("../../relay/dist/cli.js", import.meta.url));

export type Variables = Record<string, string | undefined>;

export interface Finished {
  exitCode: number | null;
  stdout: string;
  stderr: string;
  /** Both, in the order in which they came. */
  output: string;
}

/** The developer's own settings and provider keys must not reach a test, nor a test their key store. */
export function cleanEnvironment(): Variables {
  const ours = /^(HERMES_TABS_(?!BROWSER_PATH)|BROWSER(BASE|_USE|_INACTIVITY)_|FIRECRAWL_|CAMOFOX_|AGENT_BROWSER_)/;
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name));
  return { ...Object.fromEntries(kept), HERMES_TABS_SECRET_STORE: "file" };
}

/** A child process and all that it has printed. */
export class Running {
  readonly child: ChildProcessWithoutNullStreams;
  readonly finished: Promise<Finished>;
  stdout = "";
  stderr = "";
  output = "";
  #ended = false;
  readonly #changes = new Changes();

  constructor(program: string, args: string[], { env = {}, cwd }: { env?: Variables; cwd?: string } = {}) {
    this.child = spawn(program, args, { env: { ...cleanEnvironment(), ...env }, cwd, detached: true });
    tieToOurLife(this.child);
    for (const name of ["stdout", "stderr"] as const) {
      this.child[name].setEncoding("utf8").on("data", (text: string) => {
        this[name] += text;
        this.output += text;
        this.#changes.announce();
      });
    }
    this.child.stdin.on("error", () => {});
    this.finished = once(this.child, "close").then(([exitCode]) => {
      this.#ended = true;
      this.#changes.announce();
      return { exitCode, stdout: this.stdout, stderr: this.stderr, output: this.output };
    });
  }

  async waitForOutput(pattern: RegExp): Promise<RegExpExecArray> {
    const failure = (): string => `${pattern} was not printed. The output:\n${this.output}`;
    await this.#changes.until(() => this.#ended || pattern.test(this.output), failure);
    const match = pattern.exec(this.output);
    if (!match) throw new Error(failure());
    return match;
  }

  /** Drops the whole lines that it has printed so far. */
  forgetOutput(): void {
    for (const name of ["stdout", "stderr", "output"] as const) {
      this[name] = this[name].slice(this[name].lastIndexOf("\n") + 1);
    }
  }

  /** Closes stdin after `input`, and waits for the end. */
  finish(input = ""): Promise<Finished> {
    this.child.stdin.end(input);
    return this.finished;
  }

  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<Finished> {
    this.child.kill(signal);
    return this.finished;
  }
}

/** Runs the built `hermes-tabs` to its end. */
export function runCli(args: string[], env: Variables, input?: string): Promise<Finished> {
  return new Running(process.execPath, [CLI, ...args], { env }).finish(input);
}

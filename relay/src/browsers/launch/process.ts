import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { dropFailure, messageOf } from "@hermes-tabs/shared-protocol";
import { Failure } from "../../failure.ts";
import { CdpConnection } from "../cdp/connection.ts";
import { pipeTransport } from "../cdp/pipe.ts";
import { requireRecentBrowser } from "../cdp/version.ts";

const START_LIMIT_MS = 45_000;
const CLOSE_LIMIT_MS = 5_000;
const KEPT_STDERR_CHARS = 20_000;
const SHOWN_STDERR_CHARS = 600;
const HEADLESS_FLAGS = [
  "--headless",
  "--window-size=1280,900",
  "--password-store=basic",
  "--use-mock-keychain",
  // With no mouse to be found, pages would turn off their hover menus and show their widgets for touch.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

export interface LaunchOptions {
  executable: string;
  profileDir: string;
  headless: boolean;
  args: string[];
  /** Replaces the automatic sandbox flags. */
  sandboxArgs?: string[];
}

export interface LaunchedBrowser {
  /** Closing it ends the browser. */
  connection: CdpConnection;
  exited: Promise<void>;
  close(): Promise<void>;
}

function flagsFor({ profileDir, headless, args, sandboxArgs }: LaunchOptions): string[] {
  return [
    // No other program can reach a pipe, and the browser quits when it closes: also when the relay is killed.
    "--remote-debugging-pipe",
    `--user-data-dir=${profileDir}`,
    "--no-first-run",
    "--no-default-browser-check",
    "--hide-crash-restore-bubble",
    // A screenshot is then taken from the frame that was drawn for it, and not from the one after.
    "--enable-features=CDPScreenshotNewSurface",
    ...(headless ? HEADLESS_FLAGS : []),
    // Chromium refuses to run its sandbox as root.
    ...(sandboxArgs ?? (process.getuid?.() === 0 ? ["--no-sandbox"] : [])),
    ...args,
    "about:blank",
  ];
}

function didNotStart({ executable, profileDir }: LaunchOptions, said: string): Failure {
  if (said.includes("No usable sandbox")) {
    return new Failure(
      `${executable} did not start, because this system does not let it use its sandbox. Ubuntu allows that only to browsers from a package. Install one, such as Google Chrome, and name it with --browser-path. On Debian, install chromium-sandbox.`,
    );
  }
  return new Failure(
    `${executable} did not start. Close any browser that uses the profile ${profileDir}, ` +
      `or name another browser with --browser-path.${said && ` It said:\n${said.slice(-SHOWN_STDERR_CHARS).trim()}`}`,
  );
}

/** Resolves once the browser answers on its pipe. */
export async function launchBrowser(options: LaunchOptions): Promise<LaunchedBrowser> {
  const child = spawn(options.executable, flagsFor(options), { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
  let lastWords = "";
  const note = (text: string): void => {
    lastWords = (lastWords + text).slice(-KEPT_STDERR_CHARS);
  };
  child.stderr?.setEncoding("utf8").on("data", note);
  const exited = new Promise<void>((resolve) => {
    child.on("exit", () => resolve());
    child.on("error", (error) => resolve(note(messageOf(error))));
  });
  const connection = new CdpConnection(pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable, exited));
  const killUnless = <Result>(done: Promise<Result>, limitMs: number): Promise<Result> => {
    const timer = setTimeout(() => child.kill("SIGKILL"), limitMs);
    return done.finally(() => clearTimeout(timer));
  };
  connection.closed.addEventListener("abort", () => void killUnless(exited, CLOSE_LIMIT_MS));

  const version = await dropFailure(killUnless(connection.send("Browser.getVersion"), START_LIMIT_MS));
  if (!version) throw didNotStart(options, lastWords);
  try {
    requireRecentBrowser(version.product);
  } catch (error) {
    connection.close();
    throw new Failure(`${messageOf(error)} Update ${options.executable}, or name another with --browser-path.`);
  }
  return {
    connection,
    exited,
    close() {
      connection.close();
      return exited;
    },
  };
}

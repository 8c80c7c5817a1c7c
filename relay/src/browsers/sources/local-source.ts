import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, noteFault, ToolError } from "@hermes-tabs/shared-protocol";
import type { Config } from "../../home/config.ts";
import type { CdpConnection } from "../cdp/connection.ts";
import { VariableReader } from "../hosted/variables.ts";
import { findBrowser } from "../launch/find.ts";
import { type LaunchedBrowser, type LaunchOptions, launchBrowser } from "../launch/process.ts";
import { guardBrowser } from "./request-guard.ts";
import { openContext, type Place, type Source, TABS_ARE_GONE } from "./source.ts";

/** Otherwise each context starts a renderer of some 50 MB for the address bar's popup, even without a window. */
const WITHOUT_OMNIBOX_PAGES = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup";

interface Running {
  connection: CdpConnection;
  /** The process has ended and its profile is deleted. */
  gone: Promise<void>;
}

async function launch(options: Omit<LaunchOptions, "profileDir">): Promise<Running> {
  const profileDir = await mkdtemp(join(tmpdir(), "hermes-tabs-local-"));
  // The browser's helpers can outlive it for a moment, still writing.
  const removeProfile = (): Promise<void> => rm(profileDir, { recursive: true, maxRetries: 3 }).catch(noteFault);
  let browser: LaunchedBrowser | undefined;
  try {
    browser = await launchBrowser({ ...options, profileDir });
    await guardBrowser(browser.connection, true);
    return { connection: browser.connection.closeWhenSilent(), gone: browser.exited.then(removeProfile) };
  } catch (error) {
    await browser?.close();
    await removeProfile();
    throw error;
  }
}

/** One browser process for all sessions, with a context each. It starts at first need, and again after a crash. */
export class LocalSource implements Source {
  readonly name = "Local browser";
  problem: string | undefined;
  readonly #path: string | undefined;
  readonly #options: Pick<LaunchOptions, "headless" | "args" | "sandboxArgs">;
  #running: Promise<Running> | undefined;

  constructor({ browser, env }: Config, moreArgs: string[] = []) {
    this.#path = browser.path;
    this.#options = {
      headless: browser.headless || !new VariableReader(env).flag("AGENT_BROWSER_HEADED", false),
      args: [WITHOUT_OMNIBOX_PAGES, ...moreArgs, ...browser.args],
      // A comma inside one flag, as in `--window-size=800,600`, separates nothing.
      sandboxArgs: env.AGENT_BROWSER_ARGS?.split(/\n|,(?=\s*(?:-|$))/).flatMap((flag) => flag.trim() || []),
    };
  }

  /** Rejects with a `Failure` that says why the browser does not start. */
  start(): Promise<Running> {
    this.#running ??= findBrowser(this.#path)
      .then((executable) => launch({ ...this.#options, executable }))
      .then(
        (running) => {
          this.problem = undefined;
          running.connection.closed.addEventListener("abort", () => {
            this.#running = undefined;
          });
          return running;
        },
        (error: unknown) => {
          this.problem = messageOf(error);
          this.#running = undefined;
          throw error;
        },
      );
    return this.#running;
  }

  async open(): Promise<Place> {
    const { connection } = await this.start().catch((error: unknown) => {
      throw new ToolError("backend_error", { cause: messageOf(error), next: "Ask the user to mend that." });
    });
    return {
      ...(await openContext(connection)),
      reachesPrivate: true,
      lost: () =>
        new ToolError("backend_error", {
          cause: `The local browser has crashed or was closed. ${TABS_ARE_GONE}`,
          next: "Navigate again to start a new one.",
        }),
    };
  }

  async close(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    running?.connection.close();
    await running?.gone;
  }
}

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { messageOf } from "@hermes-tabs/shared-protocol";
import { reloadOutdatedExtensions } from "../../browsers/extension/renewal.ts";
import { findBrowser } from "../../browsers/launch/find.ts";
import { ensureBrowser } from "../../browsers/launch/install.ts";
import { servePracticePage } from "../../browsers/launch/practice.ts";
import type { LaunchedBrowser } from "../../browsers/launch/process.ts";
import { launchWithExtension } from "../../browsers/launch/with-extension.ts";
import { Failure } from "../../failure.ts";
import { extensionAddressOf } from "../../home/address.ts";
import { type Config, type Flags, loadConfig } from "../../home/config.ts";
import { writeExtensionCopy } from "../../home/extension-copy.ts";
import { saveFaultsAtExit } from "../../home/fault-log.ts";
import { KnownBrowsers } from "../../home/known-browsers.ts";
import { describeIgnoredVariables } from "../../home/variable-names.ts";
import { type Relay, startRelay } from "../../relay.ts";
import { moveToKeyStore } from "../../secrets/store.ts";
import { say } from "../../terminal.ts";
import { CLIENTS } from "../config/client-setups.ts";
import { announceBrowsers, sayNextSteps } from "./announcements.ts";

export interface StartFlags extends Flags {
  launch?: boolean;
  trial?: boolean;
  idleExit?: string;
}

const LAUNCH_WAIT_MS = 20_000;
const STOP_LIMIT_MS = 10_000;

/** The program to launch, if one is to be. */
async function browserToLaunch(config: Config, flags: StartFlags, known: KnownBrowsers): Promise<string | undefined> {
  if (config.backend !== "extension" || !(flags.launch ?? (flags.trial && known.isEmpty))) return undefined;
  return flags.trial && !config.browser.path ? ensureBrowser() : findBrowser(config.browser.path);
}

/** Nobody asked for a trial browser, so the relay runs without it if it must. */
function goOnIfTrial({ launch }: StartFlags): (error: unknown) => undefined {
  return (error) => {
    if (launch || !(error instanceof Failure)) throw error;
    say(error.message);
  };
}

function untilToldToStop({ app, stopRequest }: Relay, { idleExit }: StartFlags): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
    stopRequest.signal.addEventListener("abort", () => resolve());
    if (!idleExit) return;
    const idle = setTimeout(resolve, Number(idleExit) * 1_000);
    app.server.on("request", () => idle.refresh());
  });
}

export async function runRelay(flags: StartFlags): Promise<void> {
  // A log reader that has gone must not take the relay with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  const config = loadConfig(flags);
  saveFaultsAtExit(config.home);
  for (const slip of describeIgnoredVariables(config.env)) say(`Warning: ${slip}`);
  const known = new KnownBrowsers(config.home);
  const executable = await browserToLaunch(config, flags, known).catch(goOnIfTrial(flags));
  const relay = await startRelay(config, known);
  const told = untilToldToStop(relay, flags);
  let launched: LaunchedBrowser | undefined;
  try {
    const pairing = { address: extensionAddressOf(relay.origin), secret: relay.tokens.pairing };
    const extensionDir = join(config.home, "extension");
    const renewed = !relay.firstRelay && writeExtensionCopy(extensionDir, pairing);
    mkdirSync(join(config.home, "uploads"), { recursive: true });
    sayNextSteps(relay, extensionDir, executable !== undefined);
    announceBrowsers(relay);
    moveToKeyStore(config).catch((error: unknown) => say(`Warning: ${messageOf(error)}`));
    // Keeps the heap a third smaller after a burst of calls. Set any earlier, it voids Node's code cache and slows the start.
    setFlagsFromString("--optimize-for-size");
    reloadOutdatedExtensions(relay.browsers, known);
    if (renewed) await known.markAllOutdated();
    if (executable) {
      relay.browsers.expectOne(LAUNCH_WAIT_MS);
      const welcome = await servePracticePage(CLIENTS, relay.firstRelay ? ["--port", new URL(relay.origin).port] : []);
      launched = await launchWithExtension(executable, config, { ...pairing, welcome }).catch(goOnIfTrial(flags));
      if (!launched) relay.browsers.expectOne(0);
    }
    await told;
  } finally {
    setTimeout(() => process.exit(), STOP_LIMIT_MS).unref();
    relay.browsers.removeAllListeners("removed");
    await Promise.all([relay.stop(), launched?.close()]);
  }
  say("The relay has stopped.");
  process.exit();
}

import { isLoopbackHost, quote } from "@hermes-tabs/shared-protocol";
import type { Browser } from "../../browsers/browser.ts";
import { commandLine } from "../../installation.ts";
import type { Relay } from "../../relay.ts";
import { say } from "../../terminal.ts";
import { VERSION } from "../../version.ts";
import { CLIENTS } from "../config/client-setups.ts";

function warnings({ config, tokens }: Relay): string[] {
  const exposed = config.host === "0.0.0.0" || !isLoopbackHost(config.host === "::1" ? "[::1]" : config.host);
  return [
    exposed &&
      `Warning: ${config.host} can be reached from other machines, and the relay speaks no TLS, so tokens and page contents cross the network in the clear. Listen on 127.0.0.1 behind a TLS proxy (docs/deployment.md).`,
    tokens.agentMayPair &&
      "Note: HERMES_TABS_TOKEN is set and HERMES_TABS_PAIRING_SECRET is not, so the agent's token also pairs a browser. An agent that holds it could pose as your browser, or as the relay to a browser paired with it. Set HERMES_TABS_PAIRING_SECRET to end that.",
  ].filter((warning) => warning !== false);
}

function browserStep(extensionDir: string, launching: boolean): string[] {
  return [
    launching
      ? "Browser: opening one on a trial profile, which has none of your logins. To use your everyday browser:"
      : "Browser: load the extension once, in Chrome, Chromium, Brave or Edge:",
    '  open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose',
    `  ${extensionDir}`,
    "  It is paired already. Its toolbar button shares a tab with the agent.",
    "  The button is hidden under the puzzle icon until you pin it there.",
    "",
  ];
}

function secondRelayNote(firstRelay: string): string[] {
  return [
    `Note: another relay already runs on this home folder, at ${firstRelay}.`,
    "  The extension stays paired with that one, and commands reach this one only with --port.",
    "  For a relay that stands alone, set another HERMES_TABS_HOME.",
    "",
  ];
}

export function sayNextSteps(relay: Relay, extensionDir: string, launching: boolean): void {
  const { firstRelay, config, origin } = relay;
  const which = firstRelay ? ["--port", new URL(origin).port || "80"] : [];
  const lines = [
    `hermes-tabs ${VERSION} is listening on ${origin}/mcp`,
    "",
    ...(firstRelay ? secondRelayNote(firstRelay) : []),
    ...(!firstRelay && config.backend === "extension" ? browserStep(extensionDir, launching) : []),
    `Agent: print the set-up for your client (${CLIENTS.join(", ")}):`,
    `  ${commandLine("config", "claude-code", ...which)}`,
    "",
    "Or try it by hand, in another terminal:",
    `  ${commandLine("call", "navigate", '{"url":"example.com"}', ...which)}`,
    "",
    ...warnings(relay),
  ];
  say(lines.join("\n"));
}

function nameOf(browser: Browser): string {
  return quote(browser.status().name);
}

/** Keeps the person told of browsers that come and go, and of questions that wait for them. */
export function announceBrowsers({ browsers, config }: Relay): void {
  const choice = (): string => {
    const [first, second] = browsers.all();
    return first && second ? ` Calls go to ${nameOf(first)} unless ?browser= names another.` : "";
  };
  browsers.on("added", (browser) => say(`Browser connected: ${nameOf(browser)}.${choice()}`));
  browsers.on("removed", (browser) => {
    const wayBack = browser.status().launched
      ? " If you closed it, restart the relay with --launch to open it again."
      : "";
    say(`Browser disconnected: ${nameOf(browser)}.${wayBack}${choice()}`);
  });
  browsers.on("event", (browser, event) => {
    if (event.kind !== "question") return;
    const { id, launched } = browser.status();
    const which = browsers.all().length > 1 ? ["--browser", id] : [];
    const how = launched && config.browser.headless ? "The browser has no window, so" : "Answer in the browser, or";
    const allow = commandLine("settings", JSON.stringify(event.change), ...which);
    say(`The agent asks for ${quote(event.origin, 200)}. ${how} allow it with:\n  ${allow}`);
  });
}

import type { Engine } from "@hermes-tabs/engine";
import { messageOf } from "@hermes-tabs/shared-protocol";
import { takeTurns } from "../host/in-turn.ts";
import { isOwnPage } from "../host/own-pages.ts";
import type { PromptWindows } from "../host/prompt-window.ts";
import { describeTab } from "../host/tabs.ts";
import { type Command, type CommandResult, OVERVIEW_PORT, type Overview } from "../messages.ts";
import { enterPairing, forgetEnteredPairing } from "./pairing.ts";
import type { RelayLink } from "./relay-link.ts";

async function overviewOf(engine: Engine, link: RelayLink, windows: PromptWindows): Promise<Overview> {
  const tabs = await Promise.all(
    engine.tabs().map(async ({ tabId, owner, session }) => {
      const tab = await describeTab(tabId);
      return tab ? [{ ...tab, owner, session }] : [];
    }),
  );
  const commands = await chrome.commands.getAll();
  return {
    connection: link.connection,
    settings: engine.settings(),
    rulesAfterRestart: engine.rulesAfterRestart(),
    tabs: tabs.flat(),
    prompts: windows.views(),
    paused: engine.isPaused(),
    stopShortcut: commands.find(({ name }) => name === "stop")?.shortcut ?? "",
  };
}

async function carryOut(command: Command, engine: Engine, link: RelayLink, windows: PromptWindows): Promise<unknown> {
  switch (command.do) {
    case "change":
      return engine.changeSettings(command.change, "person");
    case "careful":
      return engine.setCareful(command.on);
    case "block":
      return engine.blockSiteOf(command.host);
    case "pair":
      return enterPairing(command).then(() => link.redial());
    case "unpair":
      return forgetEnteredPairing().then(() => link.redial());
    case "withdraw":
      return engine.withdraw(command.tabId);
    case "answer":
      return windows.answer(command.id, command.choice);
    case "note":
      return windows.keepNote(command.id, command.note);
    case "pause":
      return engine.setPaused(command.on);
    case "clearJournal":
      return engine.journal.clear();
    case "stop":
      return engine.stop();
  }
}

/** Keeps open options pages and side panels up to date, and carries out what the person does there. */
export function servePages(engine: Promise<Engine>, link: RelayLink, windows: PromptWindows): void {
  const pages = new Set<chrome.runtime.Port>();
  const inTurn = takeTurns();
  const publish = (): void => {
    if (pages.size === 0) return;
    void inTurn(async () => {
      const overview = await overviewOf(await engine, link, windows);
      for (const page of pages) page.postMessage(overview);
    });
  };
  link.onChange(publish);
  windows.onChange(publish);
  void engine.then((ready) => ready.onChange(publish));

  chrome.runtime.onConnect.addListener((page) => {
    if (page.name !== OVERVIEW_PORT || !isOwnPage(page.sender)) return;
    pages.add(page);
    page.onMessage.addListener(publish);
    page.onDisconnect.addListener(() => pages.delete(page));
    publish();
  });
  chrome.runtime.onMessage.addListener((command: Command, sender, reply: (result: CommandResult) => void) => {
    if (!isOwnPage(sender)) return false;
    engine
      .then((ready) => carryOut(command, ready, link, windows))
      .then(
        () => reply({}),
        (error: unknown) => reply({ problem: messageOf(error) }),
      );
    return true;
  });
}

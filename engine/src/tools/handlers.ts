import type { Tool } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { handOver } from "./ask-user.ts";
import { runBatch } from "./batch.ts";
import { useComputer } from "./computer.ts";
import { fillForm } from "./form-input.ts";
import { answerDialog } from "./handle-dialog.ts";
import { runScript } from "./javascript.ts";
import { createTab, goToPage } from "./navigate.ts";
import { tellFacts } from "./page-facts.ts";
import { outlinePage } from "./read-page.ts";
import { closeTab, listTabs, switchTab } from "./tabs.ts";
import { waitUntil } from "./wait-for.ts";

/** A declared tool without a handler does not compile. `workflow` is run by the relay. */
export const HANDLERS: { [Each in Tool as Exclude<Each["name"], "workflow">]: Handler<Each> } = {
  ask_user: handOver,
  browser_batch: runBatch,
  computer: useComputer,
  form_input: fillForm,
  handle_dialog: answerDialog,
  javascript: runScript,
  navigate: goToPage,
  page_facts: tellFacts,
  read_page: outlinePage,
  tabs_close: closeTab,
  tabs_context: listTabs,
  tabs_create: createTab,
  tabs_switch: switchTab,
  wait_for: waitUntil,
};

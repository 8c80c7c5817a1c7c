import type { Tool } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { handOver } from "./ask-user.ts";
import { runBatch } from "./batch.ts";
import { sendCommand } from "./cdp.ts";
import { useComputer } from "./computer.ts";
import { readConsole } from "./console.ts";
import { useDownloads } from "./downloads.ts";
import { findElements } from "./find.ts";
import { fillForm } from "./form-input.ts";
import { readText } from "./get-page-text.ts";
import { useRecorder } from "./gif-creator.ts";
import { answerDialog } from "./handle-dialog.ts";
import { inspectElements } from "./inspect.ts";
import { runScript } from "./javascript.ts";
import { createTab, goToPage } from "./navigate.ts";
import { readNetwork } from "./network.ts";
import { tellFacts } from "./page-facts.ts";
import { usePageTools } from "./page-tools.ts";
import { outlinePage } from "./read-page.ts";
import { runReplayStep } from "./replay-step.ts";
import { setWindowSize } from "./resize-window.ts";
import { closeTab, listTabs, switchTab } from "./tabs.ts";
import { uploadFiles, uploadScreenshot } from "./upload.ts";
import { waitUntil } from "./wait-for.ts";

/** A declared tool without a handler does not compile. `workflow` is run by the relay. */
export const HANDLERS: { [Each in Tool as Exclude<Each["name"], "workflow">]: Handler<Each> } = {
  ask_user: handOver,
  browser_batch: runBatch,
  cdp: sendCommand,
  computer: useComputer,
  downloads: useDownloads,
  file_upload: uploadFiles,
  find: findElements,
  form_input: fillForm,
  get_page_text: readText,
  gif_creator: useRecorder,
  handle_dialog: answerDialog,
  inspect: inspectElements,
  javascript: runScript,
  navigate: goToPage,
  page_facts: tellFacts,
  page_tools: usePageTools,
  read_console_messages: readConsole,
  read_network_requests: readNetwork,
  read_page: outlinePage,
  resize_window: setWindowSize,
  replay_step: runReplayStep,
  tabs_close: closeTab,
  tabs_context: listTabs,
  tabs_create: createTab,
  tabs_switch: switchTab,
  upload_image: uploadScreenshot,
  wait_for: waitUntil,
};

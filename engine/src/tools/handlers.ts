import type { Tool } from "@hermes-tabs/shared-protocol";
import type { DownloadsPort } from "../base/ports.ts";
import type { Handler } from "../gate/handler.ts";
import type { Films } from "../steps/capture/films.ts";
import type { Images } from "../steps/capture/images.ts";
import type { Captures } from "../steps/logs/captures.ts";
import type { Consoles } from "../steps/logs/consoles.ts";
import type { Downloads } from "../steps/logs/downloads.ts";
import type { Pdfs } from "../steps/pdf/pdfs.ts";
import { letProgramRead } from "./admit-file.ts";
import { handOver, tellMarks } from "./ask-user.ts";
import { runBatch } from "./batch.ts";
import { sendCommand } from "./cdp.ts";
import { useComputer } from "./computer.ts";
import { readConsole } from "./console.ts";
import { useDownloads } from "./downloads.ts";
import { findElements } from "./find.ts";
import { fillForm } from "./form-input.ts";
import { readText } from "./get-page-text.ts";
import { useRecorder } from "./gif-creator.ts";
import { answerDialog, answerWithSecret } from "./handle-dialog.ts";
import { inspectElements } from "./inspect.ts";
import { runScript } from "./javascript.ts";
import { createTab, goToPage } from "./navigate.ts";
import { readNetwork } from "./network.ts";
import { tellFacts } from "./page-facts.ts";
import { usePageTools } from "./page-tools.ts";
import { outlinePage } from "./read-page.ts";
import { readSomeRows } from "./read-rows.ts";
import { checkReplayStep, lookForLogin, runReplayStep } from "./replay.ts";
import { setWindowSize } from "./resize-window.ts";
import { saveFile } from "./save.ts";
import { runSignInStep } from "./sign-in.ts";
import { closeTab, listTabs, switchTab } from "./tabs.ts";
import { uploadFiles, uploadScreenshot } from "./upload.ts";
import { waitUntil } from "./wait-for.ts";

/** What outlasts a call. A handler gets those that it names, and they take its powers to judge what it may see. */
export interface Stores {
  images: Images;
  films: Films;
  consoles: Consoles;
  captures: Captures;
  downloads: Downloads;
  pdfs: Pdfs;
  downloadFolder: Pick<DownloadsPort, "save">;
}

type Handlers = { [Each in Exclude<Tool, { target: "relay" }> as Each["name"]]: Handler<Each> };

/** A declared tool without a handler does not compile, unless the relay runs it. */
export const createHandlers = (stores: Stores): Handlers => ({
  admit_file: letProgramRead,
  ask_user: handOver,
  take_marks: tellMarks,
  browser_batch: runBatch,
  cdp: sendCommand,
  computer: useComputer(stores.images, stores.pdfs),
  downloads: useDownloads(stores.downloads),
  file_upload: uploadFiles,
  find: findElements,
  form_input: fillForm,
  get_page_text: readText(stores.pdfs),
  gif_creator: useRecorder(stores.films, stores.downloadFolder),
  handle_dialog: answerDialog,
  inspect: inspectElements,
  javascript: runScript,
  navigate: goToPage,
  page_facts: tellFacts,
  page_tools: usePageTools,
  read_console_messages: readConsole(stores.consoles),
  read_network_requests: readNetwork(stores.captures),
  read_page: outlinePage(stores.pdfs),
  read_rows: readSomeRows,
  resize_window: setWindowSize,
  replay_check: checkReplayStep,
  replay_login: lookForLogin,
  replay_step: runReplayStep,
  save: saveFile(stores.pdfs),
  secret_prompt: answerWithSecret,
  sign_in_step: runSignInStep,
  tabs_close: closeTab,
  tabs_context: listTabs,
  tabs_create: createTab,
  tabs_switch: switchTab,
  upload_image: uploadScreenshot(stores.images),
  wait_for: waitUntil,
});

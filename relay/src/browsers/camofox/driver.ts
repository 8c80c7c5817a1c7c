import { runBatch } from "@hermes-tabs/engine";
import type { Result } from "@hermes-tabs/shared-protocol";
import { Access, type Context } from "./access.ts";
import { fillForm, runScript, useComputer } from "./acting.ts";
import { unsupported } from "./client.ts";
import { findElements, outlinePage, pageText, tellFacts, waitUntil } from "./reading.ts";
import { saveFile } from "./saving.ts";
import { closeTab, createTab, goToPage, listTabs, tabMeant } from "./tabs.ts";

type Handlers<Given> = Partial<Record<string, (given: Given, input: never) => Promise<Result>>>;

const WITHOUT_TAB: Handlers<Context> = {
  // Nobody sits at a hosted browser, and there an upload needs no yes either.
  admit_file: async () => ({ lines: [] }),
  browser_batch: ({ step }, input) => runBatch.steps({ progress: step.call.progress, run: step.run }, input),
  navigate: goToPage,
  tabs_close: closeTab,
  tabs_context: listTabs,
  tabs_create: createTab,
};

const ON_TAB: Handlers<Access> = {
  computer: useComputer,
  find: findElements,
  form_input: fillForm,
  get_page_text: pageText,
  javascript: runScript,
  page_facts: tellFacts,
  read_page: outlinePage,
  save: saveFile,
  wait_for: waitUntil,
};

/** Camofox has no CDP, so the engine's gate hands its steps to this smaller table. */
export async function drive(context: Context): Promise<Result> {
  const { tool, input, call } = context.step;
  const [withoutTab, onTab] = [WITHOUT_TAB[tool.name], ON_TAB[tool.name]];
  if (withoutTab) return withoutTab(context, input as never);
  if (!onTab) throw unsupported(`The tool ${tool.name}`);
  const tab = await tabMeant(context, input.tabId as number | undefined);
  return tab.queue.run(call.progress, () => onTab(new Access(context, tab), input as never));
}

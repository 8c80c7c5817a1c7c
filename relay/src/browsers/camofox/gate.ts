import { type Call, runSteps } from "@hermes-tabs/engine";
import { failureReply, type ToolReply, type ValidCall } from "@hermes-tabs/shared-protocol";
import { fillForm, runScript, useComputer } from "./acting.ts";
import { findElements, outlinePage, pageText, tellFacts, waitUntil } from "./reading.ts";
import { unsupported } from "./rules.ts";
import { closeTab, createTab, goToPage, listTabs, tabMeant } from "./tabs.ts";
import { type Context, Turn } from "./turn.ts";

type Handlers<Given> = Partial<Record<string, (given: Given, input: never) => Promise<ToolReply>>>;

const AT_DESK: Handlers<Context> = {
  navigate: goToPage,
  tabs_close: closeTab,
  tabs_context: listTabs,
  tabs_create: createTab,
};

const ON_TAB: Handlers<Turn> = {
  computer: useComputer,
  find: findElements,
  form_input: fillForm,
  get_page_text: pageText,
  javascript: runScript,
  page_facts: tellFacts,
  read_page: outlinePage,
  wait_for: waitUntil,
};

async function dispatch(context: Context, call: Call, { tool, input }: ValidCall): Promise<ToolReply> {
  call.signal.throwIfAborted();
  // An empty page is refused only by the master switch.
  context.rules.check(new URL("about:blank"), "read");
  const valid = input as never;
  if (tool.name === "browser_batch") return runSteps({ call, runStep: (step) => runStep(context, call, step) }, valid);
  const atDesk = AT_DESK[tool.name];
  if (atDesk) return atDesk(context, valid);
  const onTab = ON_TAB[tool.name];
  const effect = tool.effectOf?.(input) ?? tool.effect;
  if (!onTab || effect === "steps") throw unsupported(`The tool ${tool.name}`);
  const tab = await tabMeant(context, input.tabId as number | undefined);
  return tab.queue.run(call.signal, () => onTab(new Turn(context, tab, effect), valid));
}

/** Camofox has no CDP, so it gets this smaller table of handlers, behind the engine's own validation and policy. */
export function runStep(context: Context, call: Call, step: ValidCall): Promise<ToolReply> {
  return dispatch(context, call, step).catch(failureReply);
}

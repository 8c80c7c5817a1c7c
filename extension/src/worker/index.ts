import { createEngine, type Engine, systemClock } from "@hermes-tabs/engine";
import { noteFault } from "@hermes-tabs/shared-protocol";
import { createCdp } from "../host/cdp.ts";
import { CutOff } from "../host/cut-off.ts";
import { createDownloads } from "../host/downloads.ts";
import { JournalStore } from "../host/journal-store.ts";
import { loadPageScript } from "../host/page-script.ts";
import { createPerson } from "../host/person.ts";
import { createPrivacy } from "../host/privacy.ts";
import { PromptWindows } from "../host/prompt-window.ts";
import { watchSignInPrompts } from "../host/sign-in-prompts.ts";
import { createStore } from "../host/store.ts";
import { createTabs } from "../host/tabs.ts";
import { WriteGuard } from "../host/write-guard.ts";
import { prepareFirstRun } from "./first-run.ts";
import { installMenu } from "./menu.ts";
import { servePages } from "./page-service.ts";
import { hearPanelWishes } from "./panel.ts";
import { RelayLink } from "./relay-link.ts";
import { respond } from "./requests.ts";
import { hearSecretParameters } from "./secret-parameters.ts";
import { installToolbar } from "./toolbar.ts";

addEventListener("error", ({ error }) => noteFault(error));
addEventListener("unhandledrejection", ({ reason }) => noteFault(reason));

// The browser wakes a worker only for listeners that were added in its first turn. So nothing here is awaited, and
// each listener waits for the engine by itself.
const link = new RelayLink((request, signal) => respond(engine, request, signal));
const pageScript = loadPageScript();
const windows = new PromptWindows();
const cutOff = new CutOff();

const engine: Promise<Engine> = createEngine({
  cdp: createCdp(async (tabId) => (await engine).stop(tabId)),
  clock: systemClock,
  tabs: createTabs(),
  store: createStore(),
  downloads: createDownloads(),
  pdf: link.pdf,
  journal: new JournalStore(),
  person: createPerson(windows, () => engine),
  cutOff,
  writeGuard: new WriteGuard(),
  privacy: createPrivacy(),
  pageScript: () => pageScript,
  ownOrigins: () => link.ownOrigins(),
  showsSignInPrompt: watchSignInPrompts(),
  notify: (event) => link.notify(event),
});

void engine.then(({ isPaused, onChange }) => {
  const tellPause = (): void => link.notify({ kind: "pause", isOn: isPaused() });
  link.onChange(tellPause);
  onChange((what) => what === "pause" && tellPause());
  tellPause();
});
installToolbar(engine, link);
installMenu(engine, cutOff);
servePages(engine, link, windows);
hearPanelWishes(engine);
hearSecretParameters(engine);
prepareFirstRun();

import type { SettingsChange, ToolReply } from "@hermes-tabs/shared-protocol";
import { createEngine, type Engine, type Host, type StoreArea } from "../../src/index.ts";
import { ModelBrowser } from "./browser.ts";
import { FakeClock } from "./clock.ts";
import { ModelJournal } from "./journal.ts";
import { ModelPerson } from "./person.ts";
import type { ModelTab } from "./tab.ts";

export const SITE = "https://shop.example";

function emptyStore(): StoreArea {
  const values = new Map<string, unknown>();
  return {
    readAll: async () => Object.fromEntries(values),
    set: async (key, value) => void values.set(key, value),
    remove: async (key) => void values.delete(key),
  };
}

/** The real engine on a model of a browser, in which the person has shared one tab and the agent has read it. */
export class Scene {
  readonly clock = new FakeClock();
  readonly browser = new ModelBrowser(this.clock);
  readonly person = new ModelPerson(this.clock);
  readonly tab: ModelTab = this.browser.openTab(["first", "second", "form"].map((path) => `${SITE}/${path}`));
  readonly journal = new ModelJournal();
  engine!: Engine;

  static async start(settings: SettingsChange = { allowAll: "session" }): Promise<Scene> {
    const scene = new Scene();
    const { clock, tab } = scene;
    scene.engine = await createEngine(scene.host());
    await clock.runUntil(scene.engine.changeSettings(settings, "person"));
    await clock.runUntil(scene.engine.share(tab.tabId));
    const { error, text } = await scene.call("read_page");
    if (error) throw new Error(text);
    return scene;
  }

  /** Begins a call. It goes on only while the clock runs. */
  begin(tool: string, input: object = {}, signal = new AbortController().signal): Promise<ToolReply> {
    return this.engine.call({ session: "agent", tool, input }, signal);
  }

  /** Makes a call, and lets time pass until its reply. */
  async call(tool: string, input: object = {}): Promise<ToolReply & { tookMs: number }> {
    const startMs = this.clock.now();
    const reply = await this.clock.runUntil(this.begin(tool, input));
    return { ...reply, tookMs: this.clock.now() - startMs };
  }

  host(): Host {
    const { browser, person, clock } = this;
    return {
      clock,
      person,
      cdp: browser.cdp,
      tabs: browser.tabs,
      store: { lasting: emptyStore(), session: emptyStore() },
      pdf: { run: () => Promise.reject(new Error("The model has no PDFs.")) },
      journal: this.journal,
      downloads: { find: async () => undefined, read: () => Promise.reject(new Error("The model has no downloads.")) },
      pageScript: async () => "",
      ownOrigins: () => [],
      notify: () => {},
    };
  }
}

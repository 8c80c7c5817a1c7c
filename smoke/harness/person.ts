import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer, {
  type Browser,
  type CDPSession,
  type Page,
  type Target,
  TargetType,
  type WebWorker,
} from "puppeteer-core";
import { chromiumPath, OFFLINE_FLAGS, SANDBOX_FLAGS } from "./chromium.ts";
import type { Variables } from "./command.ts";
import { removeFolder, scratchFolder } from "./folders.ts";
import { tieToOurLife } from "./leftovers.ts";
import { WAIT_LIMIT_MS } from "./waiting.ts";

export interface PersonOptions {
  /** In a real window. Needs `DISPLAY`, here or in `env`. */
  headed?: boolean;
  displayScale?: number;
  args?: string[];
  env?: Variables;
  cdpPort?: number;
}

/** Saves a light and a dark picture if `SMOKE_SHOTS` names a folder. */
export async function saveShot(page: Page, name: string): Promise<void> {
  const folder = process.env.SMOKE_SHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  for (const value of ["dark", "light"]) {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await page.screenshot({ path: join(folder, `${name}-${value}.png`) });
  }
}

/**
 * The person at their browser. Puppeteer sets up a tab only when a test asks for its `Page`, so avoid
 * `browser.pages()`, which would do that to all of the agent's tabs.
 */
export class Person {
  readonly profileDir = scratchFolder();
  readonly downloadDir = join(this.profileDir, "Downloads");
  readonly #extensionDir: string;
  readonly #options: PersonOptions;
  #opened: Page[] = [];
  #session: CDPSession | undefined;
  browser!: Browser;
  extensionId = "";

  private constructor(extensionDir: string, options: PersonOptions) {
    this.#extensionDir = extensionDir;
    this.#options = options;
  }

  static async start(extensionDir: string, options: PersonOptions = {}): Promise<Person> {
    const person = new Person(extensionDir, options);
    const preferences = {
      extensions: { ui: { developer_mode: true } },
      download: { default_directory: person.downloadDir },
    };
    mkdirSync(join(person.profileDir, "Default"));
    writeFileSync(join(person.profileDir, "Default", "Preferences"), JSON.stringify(preferences));
    await person.launch();
    return person;
  }

  /** Opens the browser again after `quit`, on the same profile. */
  async launch(): Promise<void> {
    const { headed, displayScale, args = [], env, cdpPort = 0 } = this.#options;
    this.browser = await puppeteer.launch({
      executablePath: chromiumPath(),
      pipe: true,
      env: { ...process.env, ...env },
      timeout: 2 * WAIT_LIMIT_MS,
      defaultViewport: null,
      networkEnabled: false,
      // Puppeteer's own flags turn off background throttling and the popup blocker, and would hide real faults.
      ignoreDefaultArgs: true,
      args: [
        "--remote-debugging-pipe",
        `--remote-debugging-port=${cdpPort}`,
        "--enable-unsafe-extension-debugging",
        `--user-data-dir=${this.profileDir}`,
        "--no-first-run",
        "--no-default-browser-check",
        "--password-store=basic",
        "--use-mock-keychain",
        ...OFFLINE_FLAGS,
        ...(headed ? [] : ["--headless"]),
        ...(displayScale ? [`--force-device-scale-factor=${displayScale}`] : []),
        ...SANDBOX_FLAGS,
        ...args,
        "about:blank",
      ],
    });
    tieToOurLife(this.browser.process());
    this.extensionId = await this.browser.installExtension(this.#extensionDir);
  }

  async quit(): Promise<void> {
    this.#opened = [];
    this.#session = undefined;
    await this.browser.close();
  }

  async restart(): Promise<void> {
    await this.quit();
    await this.launch();
  }

  async close(): Promise<void> {
    await this.quit();
    removeFolder(this.profileDir);
  }

  get cdpUrl(): string {
    const port =
      this.#options.cdpPort ?? readFileSync(join(this.profileDir, "DevToolsActivePort"), "utf8").split("\n")[0];
    return `http://127.0.0.1:${port}`;
  }

  /** Opens a tab in front. */
  async open(url: string): Promise<Page> {
    const page = await this.browser.newPage();
    this.#opened.push(page);
    await page.goto(url);
    return page;
  }

  /** Closes the tabs that `open` opened. */
  async closeTabs(): Promise<void> {
    await Promise.allSettled(this.#opened.splice(0).map((page) => page.close()));
  }

  /** Leaves one blank tab and no cookies, as after the first start. */
  async startAfresh(): Promise<void> {
    // Puppeteer may forget the browser's target once a session on it ends.
    this.#session ??= await this.browser.target().createCDPSession();
    const session = this.#session;
    const { targetInfos } = await session.send("Target.getTargets", { filter: [{ type: "page" }] });
    const isUntouched = targetInfos.length === 1 && targetInfos[0]?.url === "about:blank";
    if (!isUntouched) {
      await session.send("Target.createTarget", { url: "about:blank" });
      await Promise.allSettled(targetInfos.map(({ targetId }) => session.send("Target.closeTarget", { targetId })));
    }
    await session.send("Storage.clearCookies");
  }

  /** One left click on the toolbar button while this tab is in front: it shares the tab, or withdraws it. */
  async clickToolbarButton(page: Page): Promise<void> {
    await page.bringToFront();
    const extension = (await this.browser.extensions()).get(this.extensionId);
    if (!extension) throw new Error("The extension is not loaded.");
    await extension.triggerAction(page);
  }

  /** Waits for a tab or window whose URL holds this text: one of the agent's, or one of the extension's. */
  async pageAt(urlPart: string): Promise<Page> {
    const isPage = (target: Target): boolean => [TargetType.PAGE, TargetType.OTHER].includes(target.type());
    const target = await this.browser.waitForTarget((one) => isPage(one) && one.url().includes(urlPart));
    return (await target.page()) ?? target.asPage();
  }

  extensionUrl(path = ""): string {
    return `chrome-extension://${this.extensionId}/${path}`;
  }

  async openOptions(): Promise<Page> {
    const manifest = JSON.parse(readFileSync(join(this.#extensionDir, "manifest.json"), "utf8"));
    return this.open(this.extensionUrl(manifest.options_ui?.page ?? manifest.options_page));
  }

  /** The extension's worker, where `evaluate` has `chrome.*`. */
  async worker(): Promise<WebWorker> {
    const target = await this.browser.waitForTarget(
      (one) => one.type() === TargetType.SERVICE_WORKER && one.url().startsWith(this.extensionUrl()),
    );
    const worker = await target.worker();
    if (!worker) throw new Error("The extension has no worker.");
    return worker;
  }

  /** Ends the worker, as the browser may at any moment. */
  async killWorker(): Promise<void> {
    const { client } = await this.worker();
    const { targetInfo } = await client.send("Target.getTargetInfo");
    // Detaching comes first: a worker that restarts under the old session would wait for its debugger for ever.
    await client.detach();
    await client.connection()?.send("Target.closeTarget", { targetId: targetInfo.targetId });
  }
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import {
  expect,
  freePort,
  ROOT,
  Running,
  removeFolder,
  saveShot,
  scratchFolder,
  testWith,
  until,
} from "../harness/index.ts";
import { textOf } from "../harness/person-acts.ts";

const PLUGIN = join(ROOT, "deploy", "hermes-plugin");
/** Debian's, which has Debian's FastAPI. */
const PYTHON = "/usr/bin/python3";

/** Loads the plugin as Hermes does, and prints the hook's verdict on one call. */
const CALL_HOOK = `
import importlib.util, json, sys, types
spec = importlib.util.spec_from_file_location("hermes_plugins.hermes_tabs", sys.argv[1] + "/__init__.py")
plugin = importlib.util.module_from_spec(spec)
spec.loader.exec_module(plugin)
hooks = {}
plugin.register(types.SimpleNamespace(register_hook=hooks.__setitem__))
print(json.dumps(hooks["pre_tool_call"](task_id="t", session_id="s", **json.load(sys.stdin))))
`;

const test = testWith({ settings: {} }).extend({
  async env({ relay }, use) {
    const home = scratchFolder();
    await use({ HERMES_HOME: home, HERMES_TABS_RELAY: relay.url, HERMES_TABS_ADMIN_TOKEN: relay.adminToken });
    removeFolder(home);
  },
});

test("the self-test passes", async () => {
  const { exitCode, stderr } = await new Running(PYTHON, ["__init__.py"], { cwd: PLUGIN }).finish();

  expect(stderr).toMatch(/Ran [1-9]\d* tests/);
  expect(exitCode).toBe(0);
});

test.for(["dashboard", "desktop"])(
  "the %s page changes the settings",
  async (host, { env, person, relay, settings, onTestFinished }) => {
    const pages = env.HERMES_HOME;
    await build({
      entryPoints: [join(ROOT, "smoke/stand-ins/hermes-sdk.js")],
      bundle: true,
      outfile: join(pages, "sdk.js"),
      nodePaths: [join(ROOT, "smoke/node_modules")],
    });
    const { entry } = JSON.parse(readFileSync(join(PLUGIN, "dashboard/manifest.json"), "utf8"));
    const script = host === "dashboard" ? `<script src="/dashboard-plugins/hermes-tabs/${entry}"></script>` : "";
    const frame = `<!doctype html><html style="color-scheme: light dark; font: 15px sans-serif"><main></main>`;
    writeFileSync(join(pages, `${host}.html`), `${frame}<script src="/sdk.js"></script>${script}`);
    const port = await freePort();
    const server = new Running(PYTHON, [join(ROOT, "smoke/stand-ins/hermes_dashboard.py"), PLUGIN, pages, `${port}`], {
      env,
    });
    onTestFinished(() => server.stop("SIGKILL"));
    await server.waitForOutput(/Uvicorn running/);
    const page = await person.open(`http://127.0.0.1:${port}/${host}.html`);
    const control = async (name) => {
      await page.waitForSelector("fieldset:enabled");
      return page.waitForSelector(`::-p-aria(${name})`);
    };
    const add = async (verb, site) => (await control(`Site to ${verb}`)).type(`${site}\n`);

    await (await control('Let the agent use my browser[role="checkbox"]')).click();
    await (await control('Before the agent acts on a site[role="combobox"]')).select("all");
    await (await control('Allow all sites for a while[role="combobox"]')).select("8h");
    await add("allow", "shop.example");
    await page.waitForSelector("::-p-text(https://shop.example)");
    await settings({ blockedSites: ["mail.example"] });
    await page.waitForSelector("::-p-text(mail.example)");
    await add("block", "https://Bank.example/login");
    await page.waitForSelector("::-p-text(bank.example)");
    expect(await settings()).toMatchObject({
      enabled: false,
      siteMode: "all",
      allowAll: "8h",
      allowedSites: ["https://shop.example"],
      blockedSites: ["mail.example", "bank.example"],
    });

    await add("block", "<b>no site</b>");
    expect(await (await page.waitForSelector("[role=alert]")).evaluate((alert) => alert.textContent)).toContain(
      '"<b>no site</b>" is not a domain',
    );
    await saveShot(page, `hermes-${host}`);
    await (await control("Remove mail.example")).click();
    await (await control("Remove https://shop.example")).click();
    await expect.poll(settings).toMatchObject({ allowedSites: [], blockedSites: ["bank.example"] });

    await relay.stop();
    // The line may first tell of the browser's leaving, and `waitForSelector` misses a text that changes in place.
    await expect.poll(() => textOf(page)).toContain("Not connected. No relay answers");
    await saveShot(page, `hermes-${host}-outage`);
    await relay.run();
    await expect.poll(() => textOf(page)).toContain("Connected to the browser “chromium”");
  },
);

test("the hook follows the relay's settings, and keeps them while the browser is closed", async ({
  env,
  relay,
  person,
  settings,
}) => {
  const verdict = async (tool_name, args) => {
    const hook = new Running(PYTHON, ["-c", CALL_HOOK, PLUGIN], { env });
    return JSON.parse((await hook.finish(JSON.stringify({ tool_name, args }))).stdout)?.action;
  };
  const bank = { urls: ["https://www.bank.example/"] };
  expect(await verdict("mcp__tabs__read_page", {})).toBe("modify");
  expect(await verdict("web_extract", bank)).toBeUndefined();

  await settings({ enabled: false, blockedSites: ["bank.example"] });
  expect(await verdict("mcp__tabs__read_page", {})).toBe("block");

  await person.quit();
  await until("the browser to be gone", async () => !(await relay.status()).connected);
  expect(await verdict("web_extract", bank)).toBe("block");
  expect(await verdict("web_extract", { urls: ["https://news.example/"] })).toBeUndefined();
  await person.launch();
});

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCli, type Variables } from "../harness/command.ts";
import { Agent, LAUNCH_FLAGS, Relay, Running, removeFolder, Site, scratchFolder, until } from "../harness/index.ts";

/** GNOME's key store, on a bus and in a folder of its own. */
async function startKeyStore(): Promise<Variables> {
  const folder = scratchFolder();
  const env = {
    HOME: folder,
    XDG_DATA_HOME: folder,
    XDG_RUNTIME_DIR: folder,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${encodeURI(folder)}/bus`,
    HERMES_TABS_SECRET_STORE: "system",
  };
  const busFlags = ["--session", "--print-address", `--address=${env.DBUS_SESSION_BUS_ADDRESS}`];
  const bus = new Running("dbus-daemon", busFlags, { env });
  await bus.waitForOutput(/guid/);
  const store = new Running("gnome-keyring-daemon", ["--foreground", "--unlock", "--components=secrets"], { env });
  store.child.stdin.end("unlock");
  onTestFinished(async () => {
    await store.stop();
    await bus.stop();
    removeFolder(folder);
  });
  const question = ["--session", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
  await until("the key store", async () =>
    (await new Running("dbus-send", question, { env }).finish()).stdout.includes("org.freedesktop.secrets"),
  );
  return env;
}

async function valuesIn(env: Variables): Promise<string[]> {
  const { stdout } = await new Running("secret-tool", ["search", "--all", "service", "hermes-tabs"], { env }).finish();
  return (stdout.match(/(?<=^secret = ).*/gm) ?? []).sort();
}

test("the released file moves to the key store, ten writers lose nothing, and a sign-in reads from it", async () => {
  const env = await startKeyStore();
  const site = await Site.start();
  const url = site.page('<form method="post"><input name="word" type="password"><button>Sign in</button></form>');
  const args = ["--backend", "local", ...LAUNCH_FLAGS];
  const relay = await Relay.start({ args, env: { ...env, HERMES_TABS_ALLOW_PRIVATE_URLS: "1" } });
  onTestFinished(async () => {
    await relay.close();
    await site.close();
  });
  const path = join(relay.home, "workflow-secrets.json");
  await relay.stop();
  writeFileSync(path, JSON.stringify({ version: 1, secrets: [{ name: "old", origin: url, value: "hush-old" }] }));
  await relay.run();
  await expect.poll(() => readFileSync(path, "utf8")).not.toContain("hush");

  const values = Array.from({ length: 10 }, (_, index) => `hush-${index}`);
  const set = (name: string, value: string, ...flags: string[]) =>
    relay.cli(["secret", "set", name, "--origin", url, ...flags], value);
  for (const { output } of await Promise.all(values.map((value, index) => set(`name${index}`, value))))
    expect(output).toContain("in the system's key store");
  await set("password", "hush-replaced");
  await set("password", "hush-word", "--unattended");
  await relay.cli(["secret", "remove", "name0"]);
  expect(await valuesIn(env)).toEqual([...values.slice(1), "hush-old", "hush-word"]);
  expect((await relay.cli(["secret", "list"])).stdout.trim().split("\n")).toHaveLength(11);
  expect(readFileSync(path, "utf8")).not.toContain("hush");

  const agent = await Agent.connect(relay);
  await agent.open(url);
  await agent.call("sign_in");
  expect(site.requests.map(({ body }) => String(body))).toContain("word=hush-word");
});

test("without a key store the value stays in a file of the owner's, and the command says so", async () => {
  const home = scratchFolder();
  onTestFinished(() => removeFolder(home));
  const noBus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/none`, HERMES_TABS_SECRET_STORE: "system" };

  const { output } = await runCli(
    ["secret", "set", "a", "--origin", "a.test"],
    { ...noBus, HERMES_TABS_HOME: home },
    "x",
  );

  expect(output).toMatch(/No key store.*unencrypted.*workflow-secrets\.json/);
  expect(statSync(join(home, "workflow-secrets.json")).mode & 0o777).toBe(0o600);
});

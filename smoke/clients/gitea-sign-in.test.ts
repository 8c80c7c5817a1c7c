import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { Gitea } from "../gitea/server.ts";
import { expect, testWith } from "../harness/index.ts";
import { answered } from "../harness/person-acts.ts";
import { codeAt } from "../signing-in/codes.ts";

const test = testWith({ alone: true });

test("sign_in enters Gitea with two factors, and no reply, log or file holds a secret", { timeout: 180_000 }, async ({
  agent,
  person,
  relay,
  onTestFinished,
}) => {
  const gitea = await Gitea.start();
  onTestFinished(() => gitea.close());
  const page = await person.open(`${gitea.url}/user/login`);
  // Gitea may ask whether to leave a form that was typed into.
  page.on("dialog", (dialog) => void dialog.accept());
  const send = async (selector: string, text: string): Promise<unknown> => {
    await page.type(selector, text);
    return Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  };
  await page.type("#user_name", gitea.user);
  await send("#password", gitea.password);
  await page.goto(`${gitea.url}/user/settings/security/two_factor/enroll`);
  // biome-ignore lint/performance/useDomNodeTextContent: only what the person sees counts.
  const [key = ""] = /\b[A-Z2-7]{32,}\b/.exec(await page.evaluate(() => document.body.innerText)) ?? [];
  await send("#passcode", codeAt(key, Date.now()));
  await page.browserContext().deleteCookie(...(await page.browserContext().cookies()));
  await page.close();
  for (const [name, value] of Object.entries({ username: gitea.user, password: gitea.password, totp: key }))
    await relay.cli(["secret", "set", name, "--origin", gitea.url], value);

  await agent.open(`${gitea.url}/user/settings`);
  const reply = await answered(agent.must("sign_in"), person, "once");

  expect(reply.text).toContain("Sent the user name, password and one-time code");
  const landed = await person.pageAt("/user/settings");
  expect(await landed.$eval("input[name=name]", ({ value }) => value)).toBe(gitea.user);
  const replies = [reply, await agent.must("read_page"), await agent.must("read_network_requests")];
  const files = readdirSync(relay.home, { recursive: true, encoding: "utf8" }).map((name) => join(relay.home, name));
  const holdsSecret = (text: string): boolean => text.includes(gitea.password) || text.includes(key);
  expect(holdsSecret(JSON.stringify(replies) + relay.process.output)).toBe(false);
  // The browser's profile is among these. The tests keep their secrets out of the developer's key store.
  const holders = files.filter(
    (file) => statSync(file, { throwIfNoEntry: false })?.isFile() && holdsSecret(readFileSync(file, "latin1")),
  );
  expect(holders.map((file) => basename(file))).toEqual(["workflow-secrets.json"]);
});

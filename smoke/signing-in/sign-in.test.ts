import { expect, type Relay, type Site, testsWith } from "../harness/index.ts";
import { saveShot } from "../harness/person.ts";
import { answer, answered, question, questionWindows } from "../harness/person-acts.ts";
import { codeAt } from "./codes.ts";

const { test, testLocal } = testsWith({ alone: true });

const PASSWORD = "c0rrect h&rse";
const KEY = "JBSWY3DPEHPK3PXPJBSWY3DP";
const LOGIN = { username: "ada", password: PASSWORD };
const NAME = '<label>User <input name="user"></label>';
const WORD = '<label>Password <input name="word" type="password"></label>';

function form(action: string, fields: string, button = "Sign in"): string {
  return `<h1>Sign in</h1><form method="post" action="${action}">${fields}<button>${button}</button></form>`;
}

async function store(relay: Relay, origin: string, secrets: Record<string, string>, ...flags: string[]): Promise<void> {
  const commands = Object.entries(secrets).map(([name, value]) =>
    relay.cli(["secret", "set", name, "--origin", origin, ...flags], value),
  );
  for (const { exitCode, output } of await Promise.all(commands)) expect(exitCode, output).toBe(0);
}

function posts(site: Site): Record<string, string>[] {
  const sent = site.requests.filter(({ method }) => method === "POST");
  return sent.map(({ host, body }) => ({ host, ...Object.fromEntries(new URLSearchParams(String(body))) }));
}

/** A site that takes only `PASSWORD`, and prints what it got. */
function onePage(site: Site, extra = ""): string {
  site.route("/session", (response, { body }) => {
    const word = new URLSearchParams(String(body)).get("word");
    const page = word === PASSWORD ? `<h1>Welcome</h1>You gave ${word}.` : `Try again.${form("/session", NAME + WORD)}`;
    response.writeHead(200, { "content-type": "text/html", "set-cookie": "session=1" }).end(page);
  });
  return site.page(form("/session", NAME + WORD + extra), { path: "/login" });
}

test("it asks each time, names the site and the account, and shows the password nowhere", async ({
  agent,
  person,
  relay,
  site,
}) => {
  await store(relay, site.origin(), LOGIN);
  await agent.open(onePage(site));

  const declined = agent.call("sign_in");
  await saveShot(await question(person), "sign-in");
  const asked = await answer(person, "no");
  expect(asked).toContain(`sign in to ${site.origin()}`);
  expect(asked).toContain("Account: ada");
  expect((await declined).code).toBe("denied");
  expect(await (await person.pageAt("/login")).$eval("input", ({ value }) => value)).toBe("");

  const reply = await answered(agent.must("sign_in"), person, "once");
  expect(posts(site)).toEqual([{ host: "a.test", user: "ada", word: PASSWORD }]);
  expect(reply.text).toMatch(/Welcome.*You gave <redacted>/s);
  await expect.poll(() => relay.audit().filter(({ tool }) => tool === "sign_in").length).toBe(2);
  expect(relay.process.output).not.toContain("c0rrect");
  expect((await agent.call("sign_in_step", {}).catch(String)).toString()).toContain("There is no tool");
});

test("on a site without approval one question does, and the site is private afterwards", async ({
  agent,
  person,
  relay,
  site,
  settings,
  connect,
}) => {
  await person.startAfresh();
  await settings({ allowAll: "off", askTimeoutSeconds: 5 });
  const url = onePage(site);
  await store(relay, site.origin(), LOGIN);
  await agent.open(url);

  const reply = agent.must("sign_in");
  await saveShot(await question(person), "sign-in-with-site");
  expect(await answer(person, "once")).toMatch(/Sign in with your stored login\s*ada/);
  expect((await reply).text).toContain("Welcome");
  expect((await answered((await connect()).call("navigate", { url }), person, "no")).code).toBe("denied");
});

test("three pages on localhost, with a box for each digit that sends itself, twice in a row", async ({
  agent,
  person,
  relay,
  site,
}) => {
  const boxes = `${'<input name="digit" maxlength="1">'.repeat(6)}<input type="hidden" name="code"><script>
    oninput = () => {
      const { code, digit } = document.forms[0];
      code.value = [...digit].map(({ value }) => value).join("");
      if (code.value.length === 6) setTimeout(() => document.forms[0].submit(), 100);
    };</script>`;
  site.page(form("/code", WORD, "Next"), { path: "/password" });
  site.page(form("/home", boxes, "Verify"), { path: "/code" });
  site.page('<h1>Welcome</h1><form method="post">Login tips <input type="email"><button>OK</button></form>', {
    path: "/home",
  });
  const url = site.page(form("/password", NAME, "Next")).replace("a.test", "localhost");
  await store(relay, url, { ...LOGIN, totp: `otpauth://totp/Shop?secret=${KEY}&period=4` }, "--unattended");
  const startMs = Date.now();

  for (const _ of [1, 2]) {
    await agent.must("navigate", { url });
    expect((await agent.must("sign_in")).text).toMatch(/Sent the user name, password and one-time code.*Welcome/s);
  }

  const valid = Array.from({ length: (Date.now() - startMs) / 1000 + 2 }, (_, second) =>
    codeAt(KEY, startMs + second * 1000, 4),
  );
  const code = expect.toBeOneOf(valid);
  expect(posts(site)).toMatchObject([1, 2].flatMap(() => [{ user: "ada" }, { word: PASSWORD }, { code }]));
  expect(posts(site)[2]?.code).not.toBe(posts(site)[5]?.code);
  expect(questionWindows(person)).toEqual([]);
});

test("a wrong password is tried once, also by two agents, until it is set anew", async ({
  agent,
  connect,
  relay,
  site,
}) => {
  const url = onePage(site);
  await store(relay, url, { ...LOGIN, password: "outdated-1" }, "--unattended");
  const agents = [agent, await connect()];
  await Promise.all(agents.map((each) => each.open(url)));

  for (const reply of await Promise.all(agents.map((each) => each.call("sign_in"))))
    expect(reply.text).toMatch(/^value_rejected: .*ask_user/);
  expect(posts(site)).toHaveLength(1);
  expect((await relay.cli(["secret", "list"])).stdout).toContain("turned down");

  await store(relay, url, { password: PASSWORD }, "--unattended");
  expect((await agent.must("sign_in")).text).toContain("Welcome");
});

test("a server's failure is not blamed on the password, and a page without a form element works", async ({
  agent,
  relay,
  site,
}) => {
  const statuses = [503, 200];
  site.route("/api", (response) => response.writeHead(statuses.shift() ?? 500).end());
  await agent.open(
    site.page(`<div>${NAME}${WORD}<div role="button" onclick="send(this.parentNode)">Log in</div></div><script>
      async function send(box) {
        const body = new URLSearchParams([...box.querySelectorAll("input")].map(({ name, value }) => [name, value]));
        if ((await fetch("/api", { method: "POST", body })).ok) setTimeout(() => box.replaceWith("Welcome"), 700);
      }</script>`),
  );
  await store(relay, site.origin(), LOGIN, "--unattended");

  expect((await agent.call("sign_in")).text).toMatch(/^navigation_failed: .*503/);
  expect((await agent.must("sign_in")).text).toContain("Welcome");
  expect(posts(site).map(({ word }) => word)).toEqual([PASSWORD, PASSWORD]);
});

test("no secret goes to another origin, past a CAPTCHA or into a scripted page", async ({ agent, relay, site }) => {
  const url = onePage(site);
  await store(relay, url, LOGIN, "--unattended");
  const elsewhere = [
    url.replace("a.test", "b.test"),
    site.page(form(`${site.origin("b")}/session`, NAME + WORD)),
    site.page(form("/session", `${NAME + WORD}<input aria-label="Captcha">`)),
  ];
  for (const each of elsewhere) {
    await agent.must("navigate", { url: each });
    expect((await agent.call("sign_in")).text).toMatch(/^password_field: .*ask_user/);
  }
  await agent.must("navigate", {
    url: site.page(
      `<button onclick="document.body.innerHTML = login.innerHTML">Enter</button><template id="login">${form("/session", NAME + WORD)}</template>`,
    ),
  });
  await agent.must("javascript", { text: "window.marked = true" });
  await agent.click("Enter");
  expect((await agent.call("sign_in")).text).toMatch(/^password_field: An agent's script/);
  expect(posts(site)).toEqual([]);

  await agent.must("navigate", { url });
  expect((await agent.must("sign_in")).text).toContain("Welcome");
});

test("each origin gets its own secrets, in a popup that closes", async ({ agent, relay, site }) => {
  site.page("<script>opener.postMessage('', '*'); close()</script>", { path: "/done" });
  const next = site.page(form("/done", WORD), { host: "c" });
  site.route("/name", (response) => response.writeHead(303, { location: next }).end());
  const popup = site.page(form("/name", NAME, "Next"), { host: "b" });
  await store(relay, popup, { username: "ada", password: "not for this step" }, "--unattended");
  await store(relay, next, { password: PASSWORD }, "--unattended");
  await agent.open(
    site.page(`<button onclick="window.open('${popup}', '', 'popup')">Use your work account</button>
      <script>onmessage = () => document.body.append("Welcome")</script>`),
  );
  await agent.click("Use your work account");

  expect((await agent.must("sign_in")).text).toMatch(/has closed.*Welcome/s);
  expect(posts(site)).toEqual([
    { host: "b.test", user: "ada" },
    { host: "c.test", word: PASSWORD },
  ]);
});

test("what the browser's password manager has filled in is sent after a yes", async ({ agent, person, site }) => {
  // The browser fills nothing by itself on a site that is not secure.
  const url = onePage(site).replace("a.test", "localhost");
  const manager = await person.open("chrome://password-manager/passwords");
  const saved = { url, username: "grace", password: PASSWORD, note: "", useAccountStore: false };
  await manager.evaluate(`chrome.passwordsPrivate.addPassword(${JSON.stringify(saved)})`);
  await expect.poll(() => manager.evaluate("chrome.passwordsPrivate.getSavedPasswordList()")).toHaveLength(1);
  await agent.open(url);

  const reply = agent.must("sign_in");
  expect(await answer(person, "once")).toMatch(/your browser has filled in.*Account: grace/s);
  expect((await reply).text).toContain("Welcome");
  expect(posts(site)).toEqual([{ host: "localhost", user: "grace", word: PASSWORD }]);
});

testLocal("where nobody can be asked, only an unattended login is used", async ({ agent, relay, site }) => {
  await agent.open(onePage(site));
  await store(relay, site.origin(), LOGIN);
  expect((await agent.call("sign_in")).text).toMatch(/^denied: .*--unattended/);
  expect(posts(site)).toEqual([]);

  await store(relay, site.origin(), LOGIN, "--unattended");
  expect((await agent.must("sign_in")).text).toContain("Welcome");
});

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent as HttpsAgent, request } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, freePort, ROOT, Running, removeFolder, scratchFolder, until } from "../harness/index.ts";
import { cookiePage, test } from "../stand-ins/fixtures.ts";

const TOKEN = "one-token-for-all-relays";

/** The sample, changed only where its first line says to. Gives a function that calls a tool through it. */
async function startNginx(relayPorts, onTestFinished) {
  const folder = scratchFolder();
  const port = await freePort();
  const subject = ["-subj", "/CN=relay", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    cwd: folder,
    stdio: "ignore",
  });
  const sample = readFileSync(join(ROOT, "deploy", "nginx.conf"), "utf8")
    .replace(/^ +server 127\.0\.0\.1:8766.*$/m, (line) => relayPorts.map((each) => line.replace(8766, each)).join("\n"))
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/hermes-tabs/", "");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${sample} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const nginx = new Running("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  onTestFinished(() => nginx.stop().then(() => removeFolder(folder)));

  const agent = new HttpsAgent({ ca: readFileSync(join(folder, "fullchain.pem")) });
  return (query, name, input) =>
    new Promise((resolve, reject) => {
      const options = { method: "POST", agent, headers: { authorization: `Bearer ${TOKEN}` } };
      request(`https://127.0.0.1:${port}/mcp?${query}`, options, (response) => resolve(json(response)))
        .on("error", reject)
        .end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } }));
    });
}

test("nginx keeps each session on its own relay and browser", async ({ start, site, onTestFinished }) => {
  const started = await Promise.all([1, 2].map(() => start(["--backend", "local"], { HERMES_TABS_TOKEN: TOKEN })));
  const relays = started.map(({ relay }) => relay);
  const call = await startNginx(
    relays.map(({ port }) => port),
    onTestFinished,
  );
  await until("nginx to listen", () => call("", "tabs_context", {}).catch(() => false));
  const sessionsOn = async (relay) => (await relay.status()).browsers[0].sessions.map(({ session }) => session);
  const url = cookiePage(site);

  // The hash covers the relays' ports, so which sessions land where differs from run to run.
  const sessions = [];
  while (sessions.length < 4 || (await Promise.all(relays.map(sessionsOn))).some((held) => held.length === 0)) {
    expect(sessions.length).toBeLessThan(30);
    sessions.push(`agent-${sessions.length}`);
    await call(`session=${sessions.at(-1)}`, "navigate", { url });
  }
  await site.waitForReports(sessions.length);
  for (const session of sessions.toReversed()) await call(`tools=core&session=${session}`, "navigate", { url });

  const reports = await site.waitForReports(2 * sessions.length);
  expect(reports).toEqual([...sessions.map(() => ""), ...sessions.map(() => "seen=1")]);
  expect((await Promise.all(relays.map(sessionsOn))).flat().sort()).toEqual(sessions.sort());
});

import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { Agent, freePort, Person, Relay, ROOT, Running, removeFolder, scratchFolder, until } from "../harness/index.ts";
import { sendForm } from "./main-job.ts";

function makeCertificate(folder) {
  const subject = ["-subj", "/CN=relay.test", "-addext", "subjectAltName=DNS:relay.test,IP:127.0.0.1"];
  const files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], {
    cwd: folder,
    stdio: "pipe",
  });
  const ca = readFileSync(join(folder, "fullchain.pem"));
  const key = new X509Certificate(ca).publicKey.export({ type: "spki", format: "der" });
  return { ca, keyHash: createHash("sha256").update(key).digest("base64") };
}

/** The shipped sample, with only its ports and certificate paths changed. */
function startNginx(folder, port, relayPort) {
  const sample = readFileSync(join(ROOT, "deploy", "nginx.conf"), "utf8")
    .replace("server 127.0.0.1:8766", `server 127.0.0.1:${relayPort}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/hermes-tabs/", "");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${kind};`)
    .join("");
  const main = `daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log; ${temporary}\n${sample} }`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  return new Running("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env });
}

/** Node's own `fetch` cannot be told to trust one more certificate. */
function fetchTrusting(ca) {
  return async (url, { method, headers, body } = {}) => {
    const options = { method, ca, headers: Object.fromEntries(new Headers(headers)) };
    const answer = await new Promise((resolve, reject) => request(url, options, resolve).on("error", reject).end(body));
    return new Response(await text(answer), { status: answer.statusCode, headers: answer.headers });
  };
}

test("browser and agent work through nginx with TLS, and its log holds no secret", async () => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const relay = await Relay.start();
  onTestFinished(() => relay.close());
  const port = await freePort();
  const { ca, keyHash } = makeCertificate(folder);
  const nginx = startNginx(folder, port, relay.port);
  onTestFinished(() => nginx.stop());
  const secureFetch = fetchTrusting(ca);
  await until("nginx", () => secureFetch(`https://127.0.0.1:${port}/`).catch(() => undefined));
  relay.pairCopyWith(`wss://relay.test:${port}/ext`);
  const person = await Person.start(relay.extensionDir, { args: [`--ignore-certificate-errors-spki-list=${keyHash}`] });
  onTestFinished(() => person.close());
  await relay.waitForBrowsers();
  await relay.settings({ siteMode: "all" });

  const agent = await Agent.connect({ url: `https://127.0.0.1:${port}`, token: relay.token, fetch: secureFetch });
  await sendForm(agent);
  // Over nginx's default limit of 1 MB.
  expect((await agent.must("javascript", { text: `"${"x".repeat(2_000_000)}".length` })).text).toContain("2000000");
  expect((await agent.call("navigate", { url: `https://relay.test:${port}/admin/status` })).code).toBe(
    "restricted_url",
  );

  await relay.stop();
  const log = () => readFileSync(join(folder, "access.log"), "utf8");
  await expect.poll(log).toMatch(/"GET \/ext HTTP\/1.1" 101/);
  expect(log()).toMatch(/"POST \/mcp HTTP\/1.1" 200/);
  for (const secret of [relay.token, relay.adminToken, relay.pairingSecret]) expect(log()).not.toContain(secret);
});

import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { sourceAt } from "./cdp-backends.ts";
import { parseEndpoint } from "./sources/joined-source.ts";

test.each([
  ["9333", "http://127.0.0.1:9333/"],
  [" localhost:9333\r\n", "http://localhost:9333/"],
  ["WSS://Fleet.example?token=A", "wss://fleet.example/?token=A"],
])("%j is the endpoint %s", (typed, href) => {
  expect(parseEndpoint(typed).href).toBe(href);
});

test("a browser is launched on the usual port if nothing listens, and joined if one does", async ({
  onTestFinished,
}) => {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  const args = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const config = { env: {}, browser: { path: process.env.HERMES_TABS_BROWSER_PATH, headless: true, args } };

  const launched = await sourceAt(undefined, { config }, port);
  onTestFinished(() => launched.close());
  const joined = await sourceAt(undefined, { config }, port);
  await joined.probe();
  await joined.close();

  expect([launched.name, joined.name]).toEqual(["Local browser", `127.0.0.1:${port}`]);
  expect([launched.problem, joined.problem]).toEqual([undefined, undefined]);
});

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, freePort, removeFolder, runCli, scratchFolder } from "../harness/index.ts";
import { cookiePage, test } from "../stand-ins/fixtures.ts";
import { ProviderStandIn, SIGNATURE } from "../stand-ins/provider.ts";
import { urlsOpenIn } from "../stand-ins/remote-chromium.ts";

test("local: sessions have their own cookies, and settings outlive the relay", async ({ start, site }) => {
  const { relay, agent, connect } = await start(["--backend", "local"], {
    AGENT_BROWSER_ARGS: "--no-sandbox, --user-agent=Test(a,b)\n--mute-audio",
  });
  const url = cookiePage(site);
  expect(await relay.status()).toMatchObject({ connected: true, browsers: [{ backend: "local" }] });
  expect(await relay.settings()).toMatchObject({ tier: "full" });

  const { tabId } = await agent.must("navigate", { url });
  await agent.must("navigate", { url });
  const other = await connect({ session: "two" });
  await other.must("navigate", { url });

  expect(await site.waitForReports(3)).toEqual(["", "seen=1", ""]);
  expect(site.requests[0].headers["user-agent"]).toBe("Test(a,b)");
  expect((await other.call("read_page", { tabId })).isError).toBe(true);
  expect((await agent.call("navigate", { url: relay.url })).code).toBe("restricted_url");

  const password = site.page(`<input type="password" aria-label="Secret" oninput="report(value)">`);
  const fill = async () => {
    const page = await agent.must("navigate", { url: password });
    return agent.call("form_input", { ref: page.ref("Secret"), value: "hunter2" });
  };
  expect((await fill()).code).toBe("password_field");

  await relay.settings({ blockedSites: ["b.test"] });
  await relay.stop();
  writeFileSync(join(relay.home, ".env"), "HERMES_TABS_ALLOW_PASSWORDS=1\r\n");
  await relay.run();

  expect((await agent.call("navigate", { url: site.origin("b") })).code).toBe("blocked_site");
  await fill();
  expect((await site.waitForReports(4)).at(-1)).toBe("hunter2");
});

test("local: a page takes the headless browser for one with a mouse", async ({ start, site }) => {
  const { agent } = await start(["--backend", "local"]);
  const style =
    "<style>ul { display: none } @media (hover: hover) and (pointer: fine) { nav:hover ul { display: block } }</style>";
  await agent.must("navigate", { url: site.page(`${style}<nav><button>Shop</button><ul><li>Bolts</ul></nav>`) });
  expect((await agent.must("computer", { action: "hover", target: "Shop" })).text).toContain("Bolts");
});

test("local: an idle session is closed, and a closed browser is launched again", async ({ start, site }) => {
  const { relay, agent } = await start(["--backend", "local"], { BROWSER_INACTIVITY_TIMEOUT: "2" });
  const url = cookiePage(site);
  await agent.must("navigate", { url });

  await expect.poll(async () => (await relay.status()).browsers[0].sessions).toEqual([]);
  expect(await agent.tabs()).toEqual([]);
  await agent.must("navigate", { url });
  await site.waitForReports(2);

  // The relay's one child is its browser.
  process.kill(Number(execFileSync("pgrep", ["-P", String(relay.process.child.pid)], { encoding: "utf8" })));
  await expect.poll(async () => (await relay.status()).browsers[0].sessions).toEqual([]);
  expect((await agent.call("read_page")).text).toMatch(/^backend_error: The local browser has crashed or was closed/);
  await agent.must("navigate", { url });
  expect(await site.waitForReports(3)).toEqual(["", "", ""]);
});

test("connect joins a running browser, and disconnect closes only what the relay opened", async ({
  start,
  remote,
  site,
}) => {
  const { relay, agent } = await start([], { FIRECRAWL_API_KEY: "unused" });
  expect(relay.process.stderr).toMatch(/Set but unused: FIRECRAWL_API_KEY.*--backend auto/);
  const url = cookiePage(site);
  const theirs = await remote.newPage();
  await theirs.goto(`${url}?theirs`);

  const down = await relay.cli(["connect", `127.0.0.1:${await freePort()}`]);
  expect(down).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("CDP endpoint not reachable.") });
  expect((await relay.cli(["connect", ` ws://${new URL(remote.wsEndpoint()).host} `])).exitCode).toBe(0);
  // This only looks like a link-local address.
  await agent.must("navigate", { url: `${url}?169.254.` });

  expect(await site.waitForReports(2)).toEqual(["", ""]);
  expect(await agent.tabs()).toMatchObject([{ url: `${url}?169.254.` }]);
  expect((await relay.cli(["status"])).stdout).toMatch(/connected, cdp/);

  expect((await relay.cli(["disconnect"])).exitCode).toBe(0);
  await expect.poll(() => urlsOpenIn(remote)).not.toContain(`${url}?169.254.`);
  expect(await theirs.evaluate(() => document.cookie)).toBe("seen=1");
  expect((await agent.call("read_page")).code).toBe("no_browser");
  expect((await relay.cli(["disconnect"])).exitCode).toBe(1);
});

test("cdp: a fleet that drops in the middle of a call is named, without its token", async ({
  start,
  remote,
  site,
  onTestFinished,
}) => {
  const fleet = await new ProviderStandIn("firecrawl", remote.wsEndpoint()).listen();
  onTestFinished(() => fleet.close());
  const address = `${fleet.url.replace("http", "ws")}/?token=${SIGNATURE}`;
  const { relay, agent } = await start(["--backend", "auto", "--cdp-url", address]);
  const hanging = site.route("/hang", () => fleet.close());

  const dropped = await agent.call("navigate", { url: hanging });
  const down = await agent.call("navigate", { url: hanging });

  expect(dropped.text).toMatch(/^backend_error: CDP endpoint not reachable.*ended the connection/);
  expect(down.text).toMatch(/^backend_error: CDP endpoint not reachable.*ECONNREFUSED/);
  const status = await relay.status();
  expect(status.connected).toBe(false);
  expect([dropped.text, down.text, JSON.stringify(status), relay.process.output].join()).not.toContain(SIGNATURE);
});

test("a recorded session leaves a video that shows its pages in order", async ({ start, site, remote }) => {
  const { relay, agent } = await start(["--backend", "local"], { HERMES_TABS_RECORD_SESSIONS: "1" });
  await agent.must("navigate", { url: site.page(`<body bgcolor="red">`) });
  await agent.must("computer", { action: "wait", duration: 2 });
  await agent.must("navigate", { url: site.page(`<body bgcolor="blue">`) });
  await relay.stop();

  const folder = join(relay.home, "session-videos");
  const [name, ...others] = readdirSync(folder);
  expect(others).toEqual([]);
  const player = await remote.newPage();
  const colours = await player.evaluate(
    async (base64) => {
      const video = Object.assign(document.createElement("video"), { src: `data:video/webm;base64,${base64}` });
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      const colourAt = async (seconds) => {
        video.currentTime = seconds;
        await new Promise((resolve) => video.addEventListener("seeked", resolve));
        canvas.drawImage(video, 0, 0, 1, 1);
        return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)].map((part) => Math.round(part / 255));
      };
      await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
      return [await colourAt(0.01), await colourAt(video.duration)];
    },
    readFileSync(join(folder, name), "base64"),
  );
  expect(colours).toEqual([
    [1, 0, 0],
    [0, 0, 1],
  ]);
});

test("videos go after 72 hours and screenshots after 24, and exports stay", async ({ start }) => {
  const { relay } = await start([]);
  const agesInHours = {
    "session-videos/young.webm": 71,
    "media/screenshot-1.png": 23,
    "media/export.webm": 99,
    "session-videos/old.webm": 73,
    "media/screenshot-2.png": 25,
    "cache/snapshot-1.txt": 25,
  };
  const files = Object.keys(agesInHours);
  for (const [file, hours] of Object.entries(agesInHours)) {
    const time = new Date(Date.now() - hours * 3_600_000);
    mkdirSync(join(relay.home, file, ".."), { recursive: true });
    writeFileSync(join(relay.home, file), "");
    utimesSync(join(relay.home, file), time, time);
  }

  await relay.stop();
  await relay.run();

  await expect.poll(() => files.filter((file) => existsSync(join(relay.home, file)))).toEqual(files.slice(0, 3));
});

test.for([
  [["--backend", "cloud9"], {}, /no backend "cloud9".*browserbase/],
  [["--backend", "cdp", "--cdp-url", "ftp://127.0.0.1"], {}, /no CDP address/],
  [["--backend", "camofox"], {}, /CAMOFOX_URL/],
  [["--backend", "local", "--browser-path", "/no/such/browser"], {}, /no browser program/],
  [["--backend", "firecrawl"], { FIRECRAWL_API_KEY: " " }, /FIRECRAWL_API_KEY is not set/],
  [
    ["--backend", "firecrawl"],
    { FIRECRAWL_API_KEY: "k", BROWSER_INACTIVITY_TIMEOUT: "2m" },
    /BROWSER_INACTIVITY_TIMEOUT is "2m"/,
  ],
])("start %j refuses a bad set-up", async ([flags, env, words], { onTestFinished }) => {
  const home = scratchFolder();
  onTestFinished(() => removeFolder(home));

  const { exitCode, stderr } = await runCli(["start", "--port", "0", ...flags], { ...env, HERMES_TABS_HOME: home });

  expect(exitCode).toBe(1);
  expect(stderr).toMatch(words);
});

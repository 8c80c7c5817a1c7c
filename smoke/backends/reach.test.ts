import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Json, testLocal } from "../harness/index.ts";

testLocal(
  "cdp reaches neither another session's tabs nor the machine's files",
  async ({ agent, connect, relay, site }) => {
    const file = join(relay.home, "note.txt");
    writeFileSync(file, "private words");
    const url = pathToFileURL(file).href;
    await (await connect()).open(site.page("<title>Theirs</title>"));
    await agent.open(site.page('<input type="file" onchange="report(files.length)">'));
    const send = async (method: string, params?: Json): Promise<string> =>
      (await agent.call("cdp", { method, params })).text;
    const objectId = /"objectId":"(.*?)"/.exec(
      await send("Runtime.evaluate", { expression: "document.querySelector('input')" }),
    )?.[1];

    const reachingOut: [string, Json][] = [
      ["Target.getTargets", {}],
      ["Target.createTarget", { url }],
      ["Storage.getCookies", {}],
      ["Fetch.disable", {}],
      ["DOM.setFileInputFiles", { objectId, files: [file] }],
      [
        "Input.dispatchDragEvent",
        { type: "drop", x: 20, y: 20, data: { items: [], files: [file], dragOperationsMask: 1 } },
      ],
      ["Network.loadNetworkResource", { url, options: { disableCache: true, includeCredentials: false } }],
      ["Page.setDownloadBehavior", { behavior: "allow", downloadPath: relay.home }],
    ];
    for (const [method, params] of reachingOut) expect(await send(method, params), method).toMatch(/^denied/);
    expect(await send("Page.navigate", { url })).toMatch(/^restricted_url/);

    await send("Page.navigate", { url: site.page("<script>report('arrived')</script>") });
    expect(await site.waitForReports()).toEqual(["arrived"]);
  },
);

// Only the relay's stand-in resolver gives that name a link-local address. The browser would send to the test's site.
testLocal("a public name that points to a link-local address gets no request", async ({ agent, site }) => {
  const trap = site.page("<h1>Credentials</h1>", { path: "/trap" }).replace("a.test", "link-local.test");
  const redirect = site.route("/away", (response) => response.writeHead(302, { location: trap }).end());
  const loads = (url: string): string => `fetch("${url}", { mode: "no-cors" }).finally(() => report("tried"))`;

  for (const url of [redirect, trap]) expect((await agent.call("navigate", { url })).code).toBe("private_address");
  await agent.open(
    site.page(`<img src="${trap}"><script>${loads(trap)}; ${loads(trap.replace("link-local", "inside"))}</script>`),
  );
  await site.waitForReports(2);
  const worker = (code: string): string => `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(code)}])))`;
  for (const [index, url] of [trap, trap.replace("link-local", "inside")].entries()) {
    const inner = worker(`fetch("${url}", { mode: "no-cors" }).finally(() => postMessage(0))`);
    const outer = worker(`${inner}.onmessage = () => postMessage(0)`);
    await agent.open(
      site.page(`<h1>Workers</h1><script>${inner}.onmessage = ${outer}.onmessage = () => report("tried")</script>`),
    );
    await site.waitForReports(4 + 2 * index);
  }

  const hosts = site.requests.filter(({ path }) => path === "/trap").map(({ host }) => host);
  expect(hosts).toEqual(["inside.test", "inside.test", "inside.test"]);
});

// Not in the person's browser, where Puppeteer starts every worker itself.
testLocal(
  "a page's workers run, also in a frame of another site, and no reply waits for their scripts",
  async ({ agent, site }) => {
    const script = (path: string, code: string): string =>
      site.route(path, (response) => response.writeHead(200, { "content-type": "text/javascript" }).end(code));
    script("/inner.js", "postMessage(0)");
    script("/outer.js", "new Worker('/inner.js').onmessage = () => postMessage(0)");
    // A report would be a request, of which a reply may truly say that it is still running.
    const start = (name: string): string =>
      `new Worker('/outer.js').onmessage = () => document.body.append(' ${name} ran')`;
    const frame = site.page(`<body><script>${start("frame")}</script>`, { host: "b" });
    const page = await agent.open(
      site.page(
        `<button onclick="${start("click")}">Sort</button><iframe src="${frame}"></iframe><script>${start("top")}</script>`,
      ),
    );
    const { text } = await agent.must("computer", { action: "left_click", target: "Sort" });
    for (const name of ["click", "frame", "top"]) await agent.must("wait_for", { text: `${name} ran` });
    expect(page.text + text).not.toMatch(/loading|still running/);
  },
);

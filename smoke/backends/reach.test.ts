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

  expect(site.requests.filter(({ path }) => path === "/trap").map(({ host }) => host)).toEqual(["inside.test"]);
});

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Agent, expect, testsWith } from "../harness/index.ts";

const refIn = (snapshot, name) => new RegExp(`"${name}" \\[(@e\\d+)\\]`).exec(snapshot)[1];

const { test, testBoth } = testsWith({ settings: { allowAll: "session", tier: "full" } });

/** Calls the tools of the `hermes` set, without their prefix, in the session of `owner`, who closes the tabs afterwards. */
async function asHermes(relay, owner) {
  const agent = await Agent.connect(relay, { ...owner.options, tools: "hermes" });
  return async (name, input) => {
    const reply = await agent.must(`browser_${name}`, input);
    return { ...reply.json(), ...(reply.images.length > 0 && { image: reply.images[0].bytes }) };
  };
}

testBoth("Hermes: fills a form, scrolls, looks and goes back", async ({ agent, site, relay }) => {
  const hermes = await asHermes(relay, agent);
  const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>`;
  site.route("/logo.svg", (response) => response.writeHead(200, { "content-type": "image/svg+xml" }).end(logo));
  const next = site.page("<title>Next</title>");
  const url = site.page(`<title>Form</title><p>Mind the [ref_77].</p>
    <input aria-label="Name" value="old" onkeydown="event.key == 'Enter' && report(value)">
    <a href="${next}">Onward</a><img src="/logo.svg" alt="Logo">
    <div style="height: 5000px; width: 5000px"></div>`);

  const page = await hermes("navigate", { url });
  expect(page).toMatchObject({ success: true, url, title: "Form" });
  expect(page.snapshot).toContain('"Mind the [ref_77]."');
  expect(page.element_count).toBe(page.snapshot.match(/@e\d+/g).length);
  expect((await hermes("back")).success).toBe(false);
  const ref = refIn(page.snapshot, "Name");
  expect(await hermes("type", { ref, text: "Ada" })).toMatchObject({ typed: "Ada", element: ref });
  expect(await hermes("press", { key: "Enter" })).toMatchObject({ pressed: "Enter" });
  expect(await site.waitForReports()).toEqual(["Ada"]);

  const images = [{ src: `${site.origin()}/logo.svg`, alt: "Logo", width: 30, height: 20 }];
  expect(await hermes("get_images")).toEqual({ success: true, images, count: 1 });
  await hermes("scroll", { direction: "right" });
  const { position } = await hermes("scroll", { direction: "down" });
  expect((await hermes("console", { expression: "({ x: scrollX, y: scrollY })" })).result).toEqual(position);
  expect(Math.min(position.x, position.y)).toBeGreaterThan(400);
  const seen = await hermes("vision", { prompt: "What is this?" });
  expect(readFileSync(seen.screenshot_path)).toEqual(seen.image);

  const link = refIn(page.snapshot, "Onward");
  expect(await hermes("click", { ref: link })).toMatchObject({ clicked: link });
  expect(await hermes("back")).toEqual({ success: true, url, title: "Form" });
  await expect.poll(() => relay.audit().at(-1)).toMatchObject({ tool: "browser_back", outcome: "ok" });
});

test("Hermes: failures keep their known words and set no isError", async ({ agent, site, settings, relay }) => {
  const hermes = await asHermes(relay, agent);
  const errorOf = async (name, input) => {
    const reply = await hermes(name, input);
    expect(reply).toMatchObject({ success: false, details: expect.stringMatching(/^[a-z_]+: /) });
    return reply.error;
  };
  for (const name of ["snapshot", "back"]) {
    expect(await errorOf(name)).toBe("Session not initialized. Call browser_navigate first.");
  }
  const url = site.page(`<input type="password" aria-label="Secret"><button>Under</button>
    <div style="position: fixed; inset: 0 0 0 150px; background: gray"></div>`);
  const { snapshot } = await hermes("navigate", { url });
  const under = refIn(snapshot, "Under");

  expect(await errorOf("click", { ref: "@e99999" })).toBe("Invalid ref ID: @e99999");
  expect(await errorOf("click", { ref: "#buy" })).toBe("Invalid ref ID: #buy");
  expect(await errorOf("click", { ref: under })).toBe(`Element not interactable: ${under}`);
  expect(await errorOf("dialog", { action: "accept" })).toBe("Dialog not found.");
  expect(await errorOf("scroll", { direction: "sideways" })).toContain("direction");
  await errorOf("type", { ref: refIn(snapshot, "Secret"), text: "hunter2" });
  await settings({ blockedSites: ["a.test"] });
  for (const name of ["snapshot", "get_images", "vision", "console"]) await errorOf(name);
  await expect.poll(() => relay.audit().at(-1)).toMatchObject({ tool: "browser_console", outcome: "blocked_site" });
  expect(relay.process.stdout).not.toContain("hunter2");
});

testBoth("Hermes: dialogs, the console, frames and CDP", async ({ relay, agent, site, settings }) => {
  const hermes = await asHermes(relay, agent);
  await settings({ blockedSites: ["c.test"] });
  const inner = site.page(`<title>Inner</title><img src="/inner.png">`, { host: "b" });
  const url = site.page(`<button onclick="report(prompt('Name?'))">Ask</button>
    <iframe src="${inner}"></iframe><iframe src="${inner.replace("b.test", "c.test")}"></iframe>
    <script>console.warn("careful"); throw new Error("broken")</script>`);
  const { snapshot } = await hermes("navigate", { url });

  expect((await hermes("click", { ref: refIn(snapshot, "Ask") })).changes).toContain("with browser_dialog");
  const { pending_dialogs, frame_tree } = await hermes("snapshot");
  expect(pending_dialogs).toEqual([{ id: expect.any(String), type: "prompt", message: "Name?" }]);
  expect((await hermes("dialog", { action: "accept", dialog_id: "other" })).error).toBe("Dialog not found.");
  await hermes("dialog", { action: "accept", prompt_text: "Ada", dialog_id: pending_dialogs[0].id });
  expect(await site.waitForReports()).toEqual(["Ada"]);

  expect(frame_tree).toMatchObject({ top: { url }, children: [{ url: inner, is_oopif: true }], truncated: false });
  expect((await hermes("get_images")).images).toMatchObject([{ src: `${site.origin("b")}/inner.png` }]);
  const { frame_id } = frame_tree.children[0];
  const tree = await hermes("cdp", { method: "Page.getLayoutMetrics", frame_id, timeout: 30 });
  expect(tree.result.cssLayoutViewport.clientHeight).toBe(150);
  const top = await hermes("cdp", { method: "Page.getLayoutMetrics", target_id: frame_tree.top.frame_id });
  expect(top.result.cssLayoutViewport.clientHeight).toBeGreaterThan(150);

  const logged = await hermes("console", { clear: true });
  expect(logged.console_messages).toContainEqual(expect.objectContaining({ text: "careful" }));
  expect(logged.js_errors).toMatchObject([{ message: expect.stringContaining("broken") }]);
  expect(await hermes("console")).toMatchObject({ total_messages: 0, total_errors: 0, logs: [] });
});

testBoth("Hermes: follows a popup, and comes back when it closes", async ({ relay, agent, site }) => {
  const hermes = await asHermes(relay, agent);
  const popup = site.page(`<button onclick="window.close()">Allow</button>`);
  const page = await hermes("navigate", {
    url: site.page(`<button onclick="window.open('${popup}')">Sign in</button>`),
  });

  await hermes("click", { ref: refIn(page.snapshot, "Sign in") });
  await expect.poll(async () => (await hermes("snapshot")).snapshot).toContain("Allow");
  await hermes("click", { ref: refIn((await hermes("snapshot")).snapshot, "Allow") });

  await expect.poll(async () => (await hermes("snapshot")).snapshot).toContain("Sign in");
});

test("Hermes: a long snapshot or value is cut, and kept whole in a file", async ({ agent, site, relay }) => {
  const hermes = await asHermes(relay, agent);
  const rows = Array.from({ length: 900 }, (_, row) => `<p>About item ${row}</p><button>Item ${row}</button>`);
  await hermes("navigate", { url: site.page(rows.join("")) });

  const cut = await hermes("snapshot", { full: true });

  expect(cut).toMatchObject({ truncated: true, element_count: 900 });
  expect(cut.snapshot.length).toBeLessThanOrEqual(15_000);
  expect(cut.snapshot_path).toContain(join(relay.home, "cache"));
  expect(readFileSync(cut.snapshot_path, "utf8").match(/About item/g)).toHaveLength(900);
  expect((await hermes("snapshot")).snapshot).not.toContain("About item");
  const { reply_path, result } = await hermes("console", { expression: "'x'.repeat(1e6)" });
  expect(result).toMatch(/^x{15000,40000}$/);
  expect(JSON.parse(readFileSync(reply_path, "utf8")).result).toHaveLength(1e6);
});

test("by-id: every name reaches the page", async ({ connect, site, relay }) => {
  const agent = await connect({ tools: "by-id" });
  const page = await agent.open(
    site.page(`<input id="name" aria-label="Name"><input type="file" aria-label="File" onchange="report(files[0].name)">
      <button onclick="report(document.querySelector('#name').value); console.log('sent'); fetch('/api'); this.after('Done')">Send</button>`),
  );
  const idOf = (name) => page.ref(name).replace("ref_", "e");
  const names = (await agent.listTools()).map(({ name }) => name);
  expect(names).toContain("browser_probe");
  expect(names).not.toContain("browser_fill");
  expect((await agent.must("load_selector_tools")).text).toContain('"browser_fill"');
  mkdirSync(join(relay.home, "uploads"), { recursive: true });
  writeFileSync(join(relay.home, "uploads", "a.txt"), "a");

  await agent.must("browser_network_requests");
  await agent.must("browser_fill_by_id", { element_id: idOf("Name"), value: "A", tab_id: page.tabId });
  await agent.must("browser_type_by_id", { element_id: idOf("Name"), text: "d" });
  await agent.must("browser_type", { selector: "#name", text: "a" });
  await agent.must("browser_click_by_id", { element_id: idOf("Send") });
  await agent.must("browser_fill", { selector: "#name", value: "gone" });
  await agent.must("browser_input", { selector: "#name", text: "Bo" });
  await agent.must("browser_input", { element_id: idOf("Name"), text: "b", mode: "type" });
  await agent.must("browser_click", { selector: "button" });
  await agent.must("browser_upload_file", { element_id: idOf("File"), file_path: "a.txt" });

  expect(await site.waitForReports(3)).toEqual(["Ada", "Bob", "a.txt"]);
  await agent.must("browser_wait_for", { text: "Done", timeout_ms: 20_000 });
  expect((await agent.must("browser_probe", { selector: "#name" })).text).toContain(page.ref("Name"));
  expect((await agent.must("browser_console_messages")).text).toContain("sent");
  expect((await agent.must("browser_network_requests", { urlPattern: "/api" })).text).toContain("/api");
  await agent.must("browser_network_capture_stop");
});

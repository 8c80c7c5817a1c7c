import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, testsWith } from "../harness/index.ts";
import type { Json } from "../harness/relay.ts";
import { savedPath } from "../media/saved.ts";
import { mustRun, pressCtrlC, startRecording } from "./demonstration.ts";
import { saveWorkflow } from "./ledger-site.ts";

const { test, testBoth, testLocal } = testsWith({ alone: true });

const SECRET = "s3cret value/ü";

function click(name: string, clues: Json = {}): Json {
  return { type: "click", element: { role: "button", name, ...clues } };
}

function typeSecret(name: string, origin: string, masked = false): Json {
  return { type: "input", element: { role: "textbox", name }, value: "{SECRET:key}", origin, masked };
}

test("a file with only the known keys, saved on Windows, learns and replays", async ({ relay, site }) => {
  const next = site.page(`<a onclick="report('done')"><span>Finish</span></a>`);
  const url = site.page(`<form action="${next}"><input id=q name=q></form>`);
  const steps = [
    { t: 0, type: "click", selector: "#q", text: "" },
    { t: 1, type: "input", selector: "#q", value: "tee" },
    { t: 2, type: "input", selector: "#q", value: "tea" },
    { t: 3, type: "enter", selector: "#q" },
    { t: 3.2, type: "navigate", url: `${next}?q=tea` },
    { t: 4, type: "click", selector: "a > span", text: "Finish" },
  ];
  const file = join(relay.home, "plain-20260101-120000.json");
  writeFileSync(file, `\ufeff${JSON.stringify({ version: 1, url, steps }, null, 2).replaceAll("\n", "\r\n")}`);
  await mustRun(relay, ["learn", file]);
  await mustRun(relay, ["replay", "plain", "--input", "q=a=b"]);
  expect(await site.waitForReports()).toEqual(["done"]);
  expect(site.requests.map(({ query }) => query.get("q"))).toEqual([null, "a=b"]);
});

test("an input answers to its field's name, and the master switch hides workflows", async ({
  relay,
  agent,
  site,
  settings,
}) => {
  const url = site.page(`<input aria-label="Your town" name="city" onchange="report(value)">`);
  const element = { role: "textbox", name: "Your town", field: "city" };
  const steps = [
    { type: "navigate", url },
    { type: "input", element, value: "{{your_town}}" },
  ];
  saveWorkflow(relay, "town", steps, { your_town: { default: "Bonn" } });
  await agent.must("workflow", { action: "run", name: "town", inputs: { city: "Ulm" } });
  expect(await site.waitForReports()).toEqual(["Ulm"]);
  await settings({ enabled: false });
  expect((await agent.call("workflow", { action: "show", name: "town" })).code).toBe("disabled");
});

test("twins stop a run, which goes on with from_step", async ({ relay, agent, site }) => {
  const buttons = ["Save", "Save", "Close"].map((name, index) => `<button onclick="report(${index})">${name}</button>`);
  const steps = [click("Save", { selector: "button:nth-of-type(1)" }), click("Close")];
  saveWorkflow(relay, "twins", [{ type: "navigate", url: site.page(buttons.join("")) }, ...steps]);
  const failure = await agent.call("workflow", { action: "run", name: "twins" });
  expect(failure.text).toMatch(
    /^not_actionable: twins failed at step 2: Click button "Save".*fit alike.*button "Close" \[ref/s,
  );
  const rest = await agent.must("workflow", { action: "run", name: "twins", from_step: 3 });
  expect(rest.text).toMatch(/^tab \d+\nRan steps 3 to 3/);
  expect(await site.waitForReports()).toEqual([2]);
});

testBoth("a secret reaches its field and origin alone, and is never read back", async ({ relay, agent, site }) => {
  const echo = site.page("<body><script>document.body.append(new URLSearchParams(location.search).get('k'))</script>");
  const form = `<form action="${echo}"><input name=k aria-label=Licence oninput="report(this.value)"><button>Go</button></form>`;
  const url = site.page(form);
  const origin = site.origin();
  await mustRun(relay, ["secret", "set", "key", "--origin", `${origin}/pasted/path`], SECRET);
  const run = async (steps: Json[], more: Json = {}) => {
    saveWorkflow(relay, "secret", steps);
    return agent.call("workflow", { action: "run", name: "secret", ...more });
  };
  const open = { type: "navigate", url };
  expect((await run([open, typeSecret("Licence", origin)])).text).toContain("is a plain field");
  const elsewhere = { type: "navigate", url: site.page(form, { host: "b" }) };
  expect((await run([elsewhere, typeSecret("Licence", origin, true)])).text).toContain(`belongs to ${origin}`);
  expect((await run([open, typeSecret("Licence", site.origin("b"), true)])).text).toContain("No step ran");
  await agent.open(url);
  await agent.must("javascript", { text: "document.title = 'watched'" });
  expect((await run([typeSecret("Licence", origin, true)])).text).toContain("script has run");

  const replies = [await run([open, typeSecret("Licence", origin, true)]), await agent.must("read_page")];
  expect(await site.waitForReports()).toEqual([SECRET]);
  expect((await agent.call("javascript", { text: "btoa(document.forms[0].k.value)" })).isError).toBe(true);
  replies.push(await agent.click("Go"), await agent.must("read_page"), await agent.must("tabs_context"));
  expect(replies.at(-2)?.text).toContain('"<redacted>"');
  expect(replies.map(({ text }) => text).join() + relay.process.output).not.toContain("s3cret");
});

testLocal("a hosted browser records too", async ({ relay, agent, site }) => {
  const command = await startRecording(relay, ["--slug", "hosted", "--agent"]);
  await agent.open(
    site.page(`<select aria-label=Size onchange="report(this.value)"><option>S<option>M<option>L</select>`),
  );
  await agent.must("form_input", { selector: "select", value: "M" });
  await mustRun(relay, ["learn", (await pressCtrlC(command)).path]);
  await agent.must("workflow", { action: "run", name: "hosted", inputs: { size: "L" } });
  expect(await site.waitForReports(2)).toEqual(["M", "L"]);
});

test("a secret stays scrubbed after the worker's death", async ({ relay, agent, site, person }) => {
  const url = site.page(`<input type=password aria-label=Word oninput="document.title = this.value">`);
  await mustRun(relay, ["secret", "set", "key", "--origin", site.origin()], "outlives-the-worker");
  saveWorkflow(relay, "death", [{ type: "navigate", url }, typeSecret("Word", site.origin())]);
  await agent.must("workflow", { action: "run", name: "death" });
  await relay.loseBrowserTo(() => person.killWorker());
  await expect.poll(async () => (await agent.call("read_page")).text).toContain('"<redacted>"');
});

test("a film of a run shows nothing of its secret", async ({ relay, agent, site }) => {
  const url = site.page(
    `<input aria-label=Licence style="font:80px sans-serif;color:red;width:900px;caret-color:transparent">`,
  );
  saveWorkflow(relay, "filmed", [typeSecret("Licence", site.origin(), true)]);
  const filmOf = async (secret: string): Promise<string> => {
    await mustRun(relay, ["secret", "set", "key", "--origin", site.origin()], secret);
    await agent.open(url);
    await agent.must("gif_creator", { action: "start_recording" });
    await agent.must("workflow", { action: "run", name: "filmed" });
    const film = readFileSync(savedPath(await agent.must("gif_creator", { action: "export" })));
    await agent.must("gif_creator", { action: "clear" });
    return film.toString("base64");
  };
  const films = [await filmOf("WWWWWWWW"), await filmOf("iiiiiiii")];
  const counter = site.page(`<script type=module>
    for (const film of ${JSON.stringify(films)}) {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(film), (c) => c.charCodeAt()) });
      const pen = new OffscreenCanvas(900, 100).getContext("2d");
      pen.drawImage((await decoder.decode({ frameIndex: 1 })).image, 0, 0);
      const { data } = pen.getImageData(0, 0, 900, 100);
      report(data.filter((red, at) => at % 4 === 0 && red - data[at + 1] > 128).length);
    }
  </script>`);
  await agent.open(counter.replace("a.test", "localhost"));
  // Dots take the same ink, whatever they stand for.
  const [wideInk, narrowInk] = await site.waitForReports(2);
  expect(wideInk / narrowInk).toBeCloseTo(1, 1);
});

test("steps pass the gate, and an agent cannot send one itself", async ({ relay, agent, site, settings }) => {
  const url = site.page(`<button onclick="report(1)">Go</button>`);
  saveWorkflow(relay, "gated", [{ type: "navigate", url }, click("Go")]);
  await settings({ sites: { [site.origin()]: "read" } });
  expect((await agent.call("workflow", { action: "run", name: "gated" })).text).toMatch(
    /^denied: gated failed at step 2.*Only if the user then allows it/s,
  );
  await settings({ sites: { [site.origin()]: null } });
  const step = { name: "replay_step", input: { element: { name: "Go" } } };
  await expect(agent.call(step.name, step.input)).rejects.toThrow("There is no tool");
  expect((await agent.call("browser_batch", { actions: [step] })).text).toContain("There is no tool");
  expect(site.reports()).toEqual([]);
});

test("a form that is refused, by the browser or its server, fails the run", async ({ relay, agent, site }) => {
  const action = site.route("/order", (response) => response.writeHead(500).end("Sorry"));
  const url = site.page(
    `<form action="${action}"><input aria-label="Count" type="number" max="9"><button>Order</button></form>`,
  );
  const count = { type: "input", element: { role: "spinbutton", name: "Count" }, value: "{{count}}" };
  saveWorkflow(relay, "order", [{ type: "navigate", url }, count, click("Order")], { count: {} });
  const run = async (count) => (await agent.call("workflow", { action: "run", name: "order", inputs: { count } })).text;
  expect(await run("50")).toMatch(/^value_rejected: order failed at step 3.*invalid spinbutton "Count"/s);
  expect(await run("5")).toMatch(/^navigation_failed: order failed at step 3.*HTTP 500/s);
  expect(site.requests.filter(({ path }) => path === "/order")).toHaveLength(1);

  site.route("/late", (response) => setTimeout(() => response.writeHead(500).end(), 1_500));
  const scripted = site.page(`<button onclick="fetch('/late', { method: 'POST' })">Order</button>`);
  saveWorkflow(relay, "order", [{ type: "navigate", url: scripted }, click("Order")], { count: {} });
  expect(await run("5")).toMatch(/^navigation_failed: order failed at step 2.*POST \S+ got HTTP 500/s);
});

test("bad input is refused before the first step", async ({ relay, agent, site }) => {
  const open = { type: "navigate", url: site.page("never opened") };
  const refusal = async (steps: Json[], input: Json = {}): Promise<string> => {
    saveWorkflow(relay, "bad", [open, ...steps], { who: {} });
    return (await agent.call("workflow", { action: "run", name: "bad", ...input })).text;
  };
  expect(await refusal([{ type: "teleport" }])).toContain('step 2 has the unknown type "teleport"');
  expect(await refusal([{ type: "input", element: {}, value: "{{who}}" }])).toContain('input "who" is missing');
  expect(await refusal([], { inputs: { whom: 1 } })).toContain('no input "whom"');
  expect(await refusal([typeSecret("Word", site.origin())])).toContain("secret set key --origin");
  expect(await refusal([], { from_step: 2 })).toContain("no step 2");
  expect(await refusal([], { name: "../bad" })).toContain("cannot be a name");
  for (const [text, cause] of Object.entries({ '{"version":1,"st': "cut off", '{"version":2}': "newer release" })) {
    writeFileSync(join(relay.home, "workflows/bad/workflow.json"), text);
    expect((await agent.call("workflow", { action: "run", name: "bad" })).text).toContain(cause);
  }
  expect(site.requests).toEqual([]);
});

test("steps in words become a skill and a prompt, and an edited skill is kept", async ({ relay }) => {
  await mustRun(relay, ["record", "--slug", "In Words", "--manual"], "Open the inbox\r\n\r\nArchive it\r\n");
  expect(await mustRun(relay, ["record", "--list"])).toMatch(/in-words-\d{8}-\d{6}\.json/);
  await mustRun(relay, ["learn", "in-words"]);
  const skill = join(relay.home, "workflows/in-words/SKILL.md");
  expect(readFileSync(skill, "utf8")).toContain('2. By hand: "Archive it"');
  writeFileSync(skill, "edited");
  expect((await relay.cli(["learn", "in-words"])).exitCode).toBe(1);
  expect(readFileSync(skill, "utf8")).toBe("edited");
  const params = { name: "refine_workflow", arguments: { recording: "in-words" } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "prompts/get", params });
  const answer = await fetch(`${relay.url}/mcp`, {
    method: "POST",
    headers: { authorization: `Bearer ${relay.token}` },
    body,
  });
  expect(await answer.text()).toContain("Archive it");
});

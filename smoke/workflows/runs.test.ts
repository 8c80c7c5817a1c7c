import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, testWith } from "../harness/index.ts";
import { mustRun } from "./demonstration.ts";
import { Ledger, runIn, saveWorkflow } from "./ledger-site.ts";

const test = testWith({ alone: true });

const ADA = { action: "run", name: "enter", inputs: { first_name: "Ada", town: "Oslo" } };

test.for(["form", "script"] as const)(
  "a %s's failed send is told with its fate, and a resume repeats only what is known to have failed",
  async (sends, { agent, site, relay }) => {
    const ledger = new Ledger(site, relay, sends);
    for (const status of [404, 500]) {
      ledger.answer = (_, response) => response.writeHead(status).end("No");
      const refused = await agent.call("workflow", ADA);
      expect(refused.text).toMatch(
        new RegExp(`^navigation_failed: enter failed at step 4.*HTTP ${status}.*has not gone through`, "s"),
      );
      ledger.answer = undefined;
      await agent.must("workflow", { resume: runIn(refused.text) });
      expect(ledger.saved.splice(0)).toEqual(["Ada/Oslo"]);
    }

    ledger.answer = (_, response, save) => {
      save();
      return response.writeHead(504).end("Gateway");
    };
    const doubtful = await agent.call("workflow", ADA);
    expect(doubtful.text).toMatch(/^result_unknown: enter failed at step 4.*HTTP 504.*is not known/s);
    expect((await agent.must("workflow", { resume: runIn(doubtful.text) })).text).toContain("was not repeated");
    expect(ledger.saved.splice(0)).toEqual(["Ada/Oslo"]);
    expect((await agent.call("workflow", { resume: runIn(doubtful.text) })).text).toContain("It has finished");

    ledger.answer = (_, response) => response.destroy();
    const dropped = await agent.call("workflow", ADA);
    expect(dropped.text).toMatch(/^result_unknown: enter failed at step 4.*broke off.*is not known/s);
    ledger.answer = undefined;
    await agent.must("workflow", { resume: runIn(dropped.text), again: true });
    expect(ledger.saved).toEqual(["Ada/Oslo"]);
  },
);

test("runs at once keep their own tabs and values, and later ones use those tabs again", async ({
  agent,
  site,
  relay,
}) => {
  const ledger = new Ledger(site, relay, "form");
  const run = (name: string) => agent.must("workflow", { ...ADA, inputs: { first_name: name, town: `${name}ton` } });
  for (const _ of [1, 2]) await Promise.all(["Al", "Bo", "Cy"].map(run));
  expect(ledger.saved.sort()).toEqual(["Al/Alton", "Al/Alton", "Bo/Boton", "Bo/Boton", "Cy/Cyton", "Cy/Cyton"]);
  expect(await agent.tabs()).toHaveLength(3);
});

test("a stopped run keeps its inputs, for a later step and over a restart and a closed tab", async ({
  agent,
  site,
  relay,
  settings,
}) => {
  const ledger = new Ledger(site, relay, "form");
  const flags = ["--session", agent.options.session ?? ""];
  const stop = async () => {
    await settings({ sites: { [site.origin()]: "read" } });
    const { exitCode, output } = await relay.cli([
      "replay",
      "enter",
      "--input",
      "first name=Ada",
      "--input",
      "town=Oslo",
      ...flags,
    ]);
    expect([exitCode, output]).toEqual([1, expect.stringContaining("failed at step 2")]);
    await settings({ sites: { [site.origin()]: null } });
    return runIn(output);
  };
  await stop();
  await mustRun(relay, ["replay", "enter", "--from-step", "2", ...flags]);

  const run = await stop();
  for (const { tabId } of await agent.tabs()) await agent.must("tabs_close", { tabId });
  await relay.stop();
  await relay.run();
  await relay.waitForBrowsers();
  await mustRun(relay, ["replay", "--resume", run]);
  expect(ledger.saved).toEqual(["Ada/Oslo", "Ada/Oslo"]);
});

test("rows are entered once each, through Ctrl-C, a refusal and the relay's death", async ({ site, relay }) => {
  const ledger = new Ledger(site, relay, "script");
  const file = join(relay.home, "people.csv");
  writeFileSync(
    file,
    "\ufeffNew people;\r\n\r\nFIRST NAME; Town\r\nAl;Ås\r\nBo;\r\n;\r\nCy;Ulm\r\nDi;Bad\r\nEd;Rom\r\nFe;Pau\r\n",
  );
  const holdAt = (name: string): Promise<void> =>
    new Promise((resolve) => {
      ledger.answer = (record, response, save) => {
        if (record.startsWith("Di")) return response.writeHead(422).end();
        if (!record.startsWith(name)) return false;
        save();
        resolve();
        return true;
      };
    });
  const first = relay.spawnCli(["replay", "enter", "--rows", file]);
  await holdAt("Cy");
  first.child.kill("SIGINT");
  const stopped = await first.finished;
  expect(stopped.exitCode).toBe(1);
  expect(stopped.output).toContain(
    'row 1 "Al": done\nrow 2 "Bo": done\nrow 3 "Cy": fate unknown at step 4\nrows 4 to 6: not begun',
  );

  const run = runIn(stopped.output);
  const second = await relay.cli(["replay", "--resume", run]);
  expect(second.output).toMatch(/in row 4 of 6.*HTTP 422/s);
  expect(second.output).toContain('row 3 "Cy": fate unknown, not repeated');
  const third = relay.spawnCli(["replay", "--resume", run, "--skip"]);
  await holdAt("Ed");
  await relay.stop("SIGKILL");
  expect((await third.finished).output).toMatch(new RegExp(`step 4 in row 5 of 6.*is not known.*--resume ${run}`, "s"));
  await relay.run();
  await relay.waitForBrowsers();
  const last = await mustRun(relay, ["replay", "enter", "--resume", run]);
  expect(last).toMatch(/row 6 "Fe": done.*In row 3, step 4 was not repeated.*Row 4 was left out.*In row 5, step 4/s);
  expect(ledger.saved).toEqual(["Al/Ås", "Bo/", "Cy/Ulm", "Ed/Rom", "Fe/Pau"]);
});

test("a misspelt header is refused before any row, and a right one is not", async ({ agent, site, relay }) => {
  const ledger = new Ledger(site, relay, "form");
  const run = (row: object) => agent.call("workflow", { action: "run", name: "enter", rows: [row] });
  expect((await run({ "first name": "Al", Twon: "Ulm" })).text).toMatch(/No step ran.*"Twon".*no column sets town/);
  expect((await run({ firstName: "Al", TOWN: 7, note: "x" })).text).toContain('left out: "note"');
  expect(ledger.saved).toEqual(["Al/7"]);
});

test("a last row of totals is refused, and a record of that name is not", async ({ agent, site, relay }) => {
  const ledger = new Ledger(site, relay, "form");
  const run = (...rows: string[][]) =>
    agent.call("workflow", { ...ADA, inputs: {}, rows: rows.map(([first_name, town]) => ({ first_name, town })) });
  expect((await run(["Al", "3"], ["Total:", "3"])).text).toMatch(/No step ran.*"Total:", looks like the sum/);
  await run(["Al", "3"], ["Total", "Pau"]);
  expect(ledger.saved).toEqual(["Al/3", "Total/Pau"]);
});

test("an empty cell leaves a dropdown as the page has it", async ({ agent, site, relay }) => {
  const url = site.page(`<select aria-label="Size"><option>S<option selected>M<option>L</select>
    <button onclick="report(document.querySelector('select').value); this.after('Sent')">Send</button>`);
  const size = { type: "input", element: { role: "combobox", name: "Size", tag: "select" }, value: "{{size}}" };
  const send = { type: "click", element: { role: "button", name: "Send" } };
  saveWorkflow(relay, "sizes", [{ type: "navigate", url }, size, send], { size: { default: "S" } });
  await agent.must("workflow", { action: "run", name: "sizes", rows: [{ size: "L" }, { size: "" }] });
  expect(await site.waitForReports(2)).toEqual(["L", "M"]);
});

test("no rows are no run", async ({ agent, site, relay }) => {
  const ledger = new Ledger(site, relay, "form");
  expect((await agent.call("workflow", { action: "run", name: "enter", rows: [] })).text).toContain(
    "There are no rows",
  );
  await agent.must("workflow", ADA);
  expect(ledger.saved).toEqual(["Ada/Oslo"]);
});

test("a routine ends in a table's file", async ({ agent, site, relay }) => {
  const url = site.page("<table><tr><th>Name<th>Sum<tr><td>Al<td>1<tr><td>Bo<td>2</table>");
  saveWorkflow(
    relay,
    "sums",
    [
      { type: "navigate", url },
      { type: "extract", save_as: "{{month}}.json" },
    ],
    { month: {} },
  );
  const reply = await agent.must("workflow", { action: "run", name: "sums", inputs: { month: "may" } });
  expect(reply.savedPath).toMatch(/may\.json$/);
  expect(JSON.parse(readFileSync(reply.savedPath, "utf8"))).toEqual([
    { Name: "Al", Sum: "1" },
    { Name: "Bo", Sum: "2" },
  ]);
});

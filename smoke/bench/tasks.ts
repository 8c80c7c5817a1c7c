// Whole jobs in real applications, with the calls that a model chose for them. `VERBOSE=1` prints the replies.
import { runWithHermesTabs } from "../gitea/ours.ts";
import { Gitea } from "../gitea/server.ts";
import { checkIssue } from "../gitea/task.ts";
import type { Reply } from "../harness/agent.ts";
import type { Json } from "../harness/relay.ts";
import { Tally } from "../harness/tally.ts";
import { APPS } from "./apps.ts";
import { printTable, startProduct } from "./measure.ts";

type Batch = (...actions: Json[]) => Promise<Reply>;

const step = (name: string, input: Json): Json => ({ name, input });
const aim = (what: string): Json => (what.startsWith("ref_") ? { ref: what } : { target: what });
const click = (what: string, action = "left_click"): Json => step("computer", { action, ...aim(what) });
const key = (text: string): Json => step("computer", { action: "key", text });
const fill = (...fields: [string, string][]): Json =>
  step("form_input", { fields: fields.map(([what, value]) => ({ ...aim(what), value })) });

/** Each gets the reply that opened its application. */
const JOBS: Record<string, (batch: Batch, page: Reply) => Promise<unknown>> = {
  async tiddlywiki(batch) {
    const editor = await batch(click("new tiddler"));
    await batch(
      fill(
        [editor.ref("New Tiddler", { role: "textbox" }), "Lisbon trip"],
        [editor.ref("Type the text"), "Flights on 3 May"],
        [editor.ref("tag name"), "travel"],
      ),
      click(editor.ref("add")),
      click("Confirm changes"),
      click("Recent tab"),
      click("Packing list link"),
    );
    await batch(
      click("Edit this tiddler in Packing list"),
      fill(["tag name", "travel"]),
      key("Enter"),
      click("Confirm changes"),
    );
  },
  async "node-red"(batch) {
    const flow = await batch(step("wait_for", { text: "Tick" }));
    const editor = await batch(
      click("Flow 1 link", "double_click"),
      fill(["Name field", "Heartbeat"]),
      click("Done"),
      click(flow.ref("Tick"), "double_click"),
      fill(["Name field", "Every 5 s"], ["Repeat dropdown", "interval"]),
    );
    await batch(
      fill([editor.ref("every", { role: "spinbutton" }), "5"]),
      click("Done"),
      click("Deploy"),
      step("wait_for", { text: "Successfully deployed" }),
    );
  },
  async adminer(batch) {
    const form = await batch(click("New item"));
    const row = await batch(
      fill([form.ref("fields name"), "Gasket"], [form.ref("fields price"), "2"], [form.ref("fields stock"), "40"]),
      click(form.ref("Save")),
      fill(["Limit field", "200"]),
      key("Enter"),
      click("edit in row Valve 207"),
    );
    await batch(
      fill([row.ref("fields price"), "19.5"]),
      click("Save"),
      step("get_page_text", { query: "Valve 207", format: "text" }),
    );
  },
  todomvc: (batch, page) =>
    batch(
      click(page.ref("Pay rent")),
      click(page.ref("Book flights")),
      click("Call plumber", "double_click"),
      key("ctrl+a"),
      step("computer", { action: "type", text: "Call electrician\n" }),
      step("computer", { action: "type", ref: page.ref("What needs"), text: "Buy milk\n" }),
      click("Clear completed"),
    ),
};

const rows: (string | number)[][] = [];
const note = (name: string, { calls, tokens, repeated }: Tally): number =>
  rows.push([name, calls, tokens, `${repeated}%`]);

const gitea = await Gitea.start();
try {
  note("gitea", await runWithHermesTabs(gitea));
  await checkIssue(gitea);
} finally {
  await gitea.close();
}
const { agent, close } = await startProduct();
try {
  for (const [name, start] of Object.entries(APPS)) {
    const [app, tally] = [await start(), new Tally()];
    const call = tally.counting((tool, input) => agent.must(tool, input));
    try {
      await JOBS[name]?.(
        (...actions) => call("browser_batch", { actions }),
        await call("tabs_create", { url: app.url }),
      );
      await app.check();
      note(name, tally);
    } finally {
      await app.close();
    }
  }
  printTable([["application", "calls", "reply tokens", "repeated"], ...rows]);
} finally {
  await close();
}

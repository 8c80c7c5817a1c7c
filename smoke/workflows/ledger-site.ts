import { mkdirSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import type { Json, Relay } from "../harness/relay.ts";
import type { Site } from "../harness/site.ts";

export function saveWorkflow(relay: Relay, name: string, steps: Json[], inputs: Json = {}): void {
  const folder = join(relay.home, "workflows", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "workflow.json"), JSON.stringify({ version: 1, inputs, steps }));
}

/** The run that a failure names. */
export function runIn(text: string): string {
  return /resume (\S+)/.exec(text)?.[1] ?? "none";
}

/** A form of two fields, what its server has saved, and a workflow `enter` that fills it. */
export class Ledger {
  readonly saved: string[] = [];
  /** Takes over the answer to a record. It calls `save` if it wants that kept. */
  answer: ((record: string, response: ServerResponse, save: () => void) => unknown) | undefined;

  constructor(site: Site, relay: Relay, sends: "form" | "script") {
    const script = `onsubmit="event.preventDefault(); fetch('/records', { method: 'POST', body: new URLSearchParams(new FormData(this)) })"`;
    const url = site.page(`<form method=post action=/records ${sends === "script" ? script : ""}>
      <label>First name <input name=first></label><label>Town <input name=town></label><button>Send</button></form>`);
    site.route("/records", (response, { body }) => {
      const record = [...new URLSearchParams(body.toString()).values()].join("/");
      const save = (): void => void this.saved.push(record);
      if (this.answer?.(record, response, save)) return;
      save();
      response.writeHead(200, { "content-type": "text/html" }).end("Saved");
    });
    const field = (name: string, input: string): Json => ({
      type: "input",
      element: { role: "textbox", name },
      value: `{{${input}}}`,
    });
    const send = { type: "click", element: { role: "button", name: "Send" } };
    const inputs = { first_name: { default: "Shown" }, town: { default: "Demoville" } };
    saveWorkflow(
      relay,
      "enter",
      [{ type: "navigate", url }, field("First name", "first_name"), field("Town", "town"), send],
      inputs,
    );
  }
}

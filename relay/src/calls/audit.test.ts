import { validateCall } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { AuditLog, loggableInput, shapeOf } from "./audit.ts";

const TOKEN = "0123456789abcdef0123456789abcdef";

function lineFor(input, session = "ada") {
  let line = "";
  const log = new AuditLog([TOKEN], (written) => {
    line = written;
  });
  log.write({ session, tool: "tool", arguments: input, outcome: "ok", durationMs: 1 });
  return line;
}

test.for([
  ["computer", { action: "type", text: "hunter2" }],
  ["computer", { action: "press", keys: "hunter2" }],
  ["form_input", { fields: [{ ref: "e1", value: ["hunter2"] }] }],
  ["form_input", { ref: "e1", old: "hunter2", new: "hunter2" }],
  ["handle_dialog", { accept: true, prompt_text: "hunter2" }],
  ["browser_batch", { actions: [{ tool: "computer", args: '{"action":"key","key":"hunter2"}' }] }],
])("%s %j shows typed text only if it went into plain fields", ([tool, input]) => {
  const call = validateCall(tool, input);
  expect(lineFor(loggableInput(call, false))).not.toContain("hunter2");
  expect(lineFor(loggableInput(call, false))).toContain('{"length":7}');
  expect(lineFor(loggableInput(call, true))).toContain("hunter2");
});

test("arguments that were not understood show no value, not even a number", () => {
  expect(JSON.parse(lineFor(shapeOf({ txt: "hunter2", pin: 1234 }))).arguments).toEqual({
    txt: { length: 7 },
    pin: { length: 4 },
  });
});

test("a password in a URL is left out", () => {
  expect(lineFor({ url: "https://ada:hunter2@a.test/" })).toContain('"https://<redacted>@a.test/"');
});

test.for([
  "https://ada:p@hunter2@a.test/",
  "ada:hunter2@a.test",
  "a.test/in?user=ada&password=hunter2",
  "https://a.test/?access_token=hunter2",
  "https://a.test/#id_token=hunter2&state=1",
  "https://a.test/?next=%2Fin%3Fcode%3Dhunter2",
  "https://a.test/reset/hunter2a9b8c7d6e5f4g3h2",
  "fetch('/api?api_key=hunter2')",
])("the secret in %s is left out", (url) => {
  expect(lineFor({ url })).not.toContain("hunter2");
});

test("an address without secrets stands whole", () => {
  const url = "https://a.test/people/@ada?q=cats&page=2#top";
  expect(JSON.parse(lineFor({ url })).arguments).toEqual({ url });
});

test("control characters and bidirectional marks are escaped, and read back the same", () => {
  const line = lineFor({ text: "a\u009b2J\u202eb" });
  expect(line).toContain("a\\u009b2J\\u202eb");
  expect(JSON.parse(line).arguments.text).toBe("a\u009b2J\u202eb");
});

test("any call is one line of short strings, without a token or the start of one", () => {
  const text = fc.string({ unit: "binary", maxLength: 120, size: "max" });
  const property = fc.property(text, fc.jsonValue(), (before, other) => {
    const line = lineFor({ text: before + TOKEN, [before + TOKEN]: other }, before);
    expect(line).not.toMatch(/[\p{Cc}\u2028\u2029]|0123/u);
    expect(JSON.parse(line).arguments.text.length).toBeLessThanOrEqual(80);
  });
  fc.assert(property, { seed: 8766 });
});

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findRecording, listRecordings, parseName } from "./files.ts";
import { workflowSchema } from "./format.ts";
import { learn } from "./learn.ts";
import { RecordingFile } from "./recording-file.ts";
import { skillFor } from "./skill.ts";

const learnSteps = (steps) => learn({ version: 1, url: "https://a.test/", steps }, "task");
const field = (name, value) => ({ type: "input", role: "textbox", name, value });

test("a corrected value replaces the first, but not across a click", () => {
  const save = { type: "click", role: "button", name: "Save" };
  const { inputs } = learnSteps([field("A", "1"), field("B", "2"), field("A", "3"), save, field("A", "4")]);
  expect(inputs).toEqual({ b: { default: "2" }, a: { default: "3" }, a_2: { default: "4" } });
});

test("a result that was picked by its typed name follows the input", () => {
  const { steps } = learnSteps([field("Search", "Oslo"), { type: "click", role: "option", name: "Oslo" }]);
  expect(steps[2]).toMatchObject({ element: { name: "{{search}}" } });
});

test("a masked part of an address becomes an input without a default", () => {
  const { inputs, steps } = learnSteps([{ type: "navigate", url: "https://a.test/?token=hush" }]);
  expect(steps).toEqual([{ type: "navigate", url: "https://a.test/?token={{token}}" }]);
  expect(inputs).toEqual({ token: {} });
});

test("whatever a page wrote, the workflow can be read again and the skill keeps its lines", () => {
  const lineCount = (text) => skillFor("task", learnSteps([field(text, text)])).split("\n").length;
  const pieces = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("\n## Run\n", "!`id`", "\u2028", "<!--"));
  const property = fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
    const text = parts.join("");
    const workflow = learnSteps([field(text, text)]);
    expect(workflowSchema.parse(JSON.parse(JSON.stringify(workflow)))).toEqual(workflow);
    expect(lineCount(text)).toBe(lineCount("plain"));
    expect(skillFor("task", workflow)).not.toMatch(/!`|<!--/);
  });
  fc.assert(property, { seed: 1 });
});

test("a skill's description names the task, its site and its inputs, in 60 characters", () => {
  const describe = (name, steps) =>
    /^description: "(.*)"$/m.exec(skillFor(name, learn({ version: 1, url: "https://a.test/", steps }, name)))[1];

  expect(describe("report-time", [field("Hours", "8")])).toBe("Report time on a.test (hours). Use for this task.");
  expect(describe("report-time".repeat(5), [field("Hours", "8")])).toHaveLength(60);
});

test("a slug as it is typed finds its newest recording, or the slugs that there are", ({ onTestFinished }) => {
  const home = mkdtempSync(join(tmpdir(), "hermes-tabs-test-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const files = [2_000_000, 2_000_000, 1_000_000].map((startMs) => new RecordingFile(home, "report-hours", startMs));
  for (const file of files) file.begin("https://a.test/");

  expect(findRecording(home, " Report Hours")).toBe(files[1].path);
  expect(listRecordings(home)).toHaveLength(3);
  expect(() => findRecording(home, "report")).toThrow('There is no recording "report". Use one of: report-hours.');
});

test.each(["../x", "a/b", "a\\b", "..", "", ".hidden"])("%j is no name", (name) => {
  expect(() => parseName(name)).toThrow("cannot be a name");
});

test("a click's navigation and its redirect are dropped, and an address typed later is kept", () => {
  const navigate = (t, path) => ({ t, type: "navigate", url: `https://a.test/${path}` });
  const click = { t: 0, type: "click", selector: "a" };
  const { steps } = learnSteps([click, navigate(2, "caused"), navigate(2.2, "redirect"), navigate(4.5, "typed")]);
  expect(steps.map((step) => ("url" in step ? step.url : step.type))).toEqual([
    "https://a.test/",
    "click",
    "https://a.test/typed",
  ]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { ToolError } from "../errors.ts";
import { TOOLS } from "./catalog.ts";
import { parseRef } from "./define.ts";
import { validateCall } from "./validate.ts";

const seed = 4;

test.each(TOOLS.map((tool) => [tool.name, tool.example]))("the example of %s is a right call", (name, example) => {
  expect(validateCall(name, example).input).toEqual(example);
});

test.each([
  ["tabs_create", { active: "True", tabId: 3 }, { active: true }],
  [
    "read_page",
    { tab_id: "12", max_chars: "200", filter: "Interactive", cursor: null },
    { tabId: 12, max_chars: 200, filter: "interactive" },
  ],
  ["read_page", '{"ref":12}', { ref_id: "12" }],
  ["computer", { action: "click", coordinate: '["1", 2]' }, { action: "left_click", coordinate: [1, 2] }],
  ["form_input", { fields: '[{"ref":"e1","value":"true"}]' }, { fields: [{ ref: "e1", value: "true" }] }],
  ["form_input", { ref: "e1", value: "007" }, { ref: "e1", value: "007" }],
  ["computer", { action: "hover", coordinate: "(5, 6)" }, { action: "hover", coordinate: [5, 6] }],
  ["form_input", { ref: "e1", text: "Ada" }, { ref: "e1", value: "Ada" }],
  ["computer", { action: "wait", modifiers: ["ctrl", "alt"] }, { action: "wait", modifiers: "ctrl+alt" }],
  ["find", { text: "save" }, { query: "save" }],
  ["javascript", { code: "1" }, { text: "1" }],
])("%s takes %j", (name, sent, meant) => {
  expect(validateCall(name, sent).input).toEqual(meant);
});

test.each([
  ["read_page", { max_chars: "many" }, '"max_chars"'],
  ["read_page", { colour: 1 }, 'unknown argument "colour"'],
  ["computer", { action: "left_click", ref: "#save" }, 'CSS goes in "selector"'],
  ["computer", { action: "type" }, 'type needs "text"'],
  ["form_input", { ref: "e1" }, '"value"'],
])("%s refuses %j by name and shows a right call", (name, sent, named) => {
  expect(() => validateCall(name, sent)).toThrow(named);
  expect(() => validateCall(name, sent)).toThrow("A right call: {");
});

test("an action that is called as a tool is pointed to computer", () => {
  expect(() => validateCall("screenshot", {})).toThrow('Call computer with {"action":"screenshot"}');
});

test("any JSON is either a valid call or an invalid_input", () => {
  const call = fc
    .constantFrom(...TOOLS)
    .chain((tool) =>
      fc.tuple(
        fc.constant(tool.name),
        fc.oneof(
          fc.jsonValue(),
          fc.dictionary(fc.constantFrom("__proto__", ...Object.keys(tool.input.shape)), fc.jsonValue()),
        ),
      ),
    );
  fc.assert(
    fc.property(call, ([name, input]) => {
      try {
        expect(validateCall(name, input).tool.name).toBe(name);
      } catch (error) {
        expect(error).toBeInstanceOf(ToolError);
      }
    }),
    { seed, numRuns: 500 },
  );
});

test("every spelling of a ref means its number", () => {
  fc.assert(
    fc.property(fc.nat(), (number) => {
      for (const text of [`ref_${number}`, `[ref_${number}]`, `e${number}`, `[e${number}]`, ` @e${number} `])
        expect(parseRef(text)).toBe(number);
    }),
    { seed },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTypedUrl } from "../addresses.ts";
import { ToolError } from "../errors.ts";
import { TOOLS } from "./catalog.ts";
import { parseRef } from "./define.ts";
import { validateCall, validateSteps } from "./validate.ts";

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
  ["computer", { action: "wait", modifiers: '["ctrl","alt"]' }, { action: "wait", modifiers: "ctrl+alt" }],
  ["wait_for", { text_gone: '["Saving"]', text: "[1]" }, { text_gone: ["Saving"], text: "[1]" }],
  [
    "computer",
    { action: "hover", ref: "e1", selector: "", coordinate: [], region: "[]", scale: "" },
    { action: "hover", ref: "e1" },
  ],
  ["form_input", { ref: "e1", value: "", old: "", fields: [] }, { ref: "e1", value: "" }],
  ["form_input", { ref: "e1", value: '["a"]' }, { ref: "e1", value: '["a"]' }],
  ["form_input", { ref: "e1", value: 2 ** 53 - 1 }, { ref: "e1", value: 2 ** 53 - 1 }],
  [
    "workflow",
    { action: "run", name: "a", inputs: { id: "007", note: "" } },
    { action: "run", name: "a", inputs: { id: "007", note: "" } },
  ],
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

test.each([
  ["form_input", '{"ref":"e1","value":94001118992233445566}'],
  ["form_input", { fields: '[{"ref":"e1","value":-94001118992233445566}]' }],
  ["computer", '{"action":"type","text":94001118992233445566}'],
  ["workflow", '{"action":"run","name":"a","inputs":{"id":94001118992233445566}}'],
])("%s refuses the rounded number in %j", (name, sent) => {
  expect(() => validateCall(name, sent)).toThrow("Send it as a string");
});

test("a step's own arguments override its batch's, in any spelling", () => {
  const actions = [{ tab_id: "2" }, { tabId: "" }].map((input) => ({ name: "read_page", input }));
  expect(validateSteps({ actions, tabId: 1 }).map(({ input }) => input.tabId)).toEqual([2, 1]);
});

test("a path is no address", () => {
  for (const path of ["/f.html", "./f.html", "../f.html", "\\f.html"]) expect(parseTypedUrl(path)).toBeUndefined();
  for (const address of ["a.test/f.html", "//a.test/f.html"]) expect(parseTypedUrl(address)?.host).toBe("a.test");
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

import { ToolError } from "@hermes-tabs/shared-protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { strokesForText } from "./keyboard.ts";
import { ALT, CONTROL, META, parseKeys, SHIFT } from "./keys.ts";

const seed = 4;

test.each([
  ["Return", { key: "Enter", keyCode: 13, text: "\r" }],
  ["page_down", { key: "PageDown" }],
  ["cmd+A", { key: "a", modifiers: META, text: "" }],
  ["Ctrl + Shift + z", { key: "Z", code: "KeyZ", modifiers: CONTROL | SHIFT }],
  ["ctrl++", { key: "+", code: "Equal" }],
  ["shift+1", { key: "!", text: "!" }],
  ["space", { key: " ", code: "Space" }],
  [" ", { key: " " }],
  ["KeyQ", { key: "q" }],
  ["ö", { key: "ö", text: "ö" }],
])("%j is one press", (text, stroke) => {
  expect(parseKeys(text)).toMatchObject([stroke]);
});

test("any text is either keys or an invalid_input", () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^(ctrl|shift|a|Enter|\+| )*$/)),
      (text) => {
        try {
          for (const { key } of parseKeys(text)) expect(key).not.toBe("");
        } catch (error) {
          expect(error).toBeInstanceOf(ToolError);
        }
      },
    ),
    { seed },
  );
});

test("modifiers count in any order and case", () => {
  const bits = { ctrl: CONTROL, ALT, Shift: SHIFT, meta: META };
  fc.assert(
    fc.property(fc.shuffledSubarray(Object.keys(bits)), (names) => {
      expect(parseKeys([...names, "F5"].join("+"))[0].modifiers).toBe(names.reduce((sum, name) => sum + bits[name], 0));
    }),
    { seed },
  );
});

test("the keys of a text spell it, however long it is", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), fc.constantFrom(1, 700), (piece, times) => {
      const text = piece.repeat(times);
      expect(
        strokesForText(text)
          .map((stroke) => stroke.text)
          .join(""),
      ).toBe(text);
    }),
    { seed, numRuns: 30 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "../../text.ts";
import { frameTree, withHermesRefs } from "./snapshot.ts";

test("refs are rewritten outside quotes only", () => {
  const words = fc.array(fc.constantFrom('"', "\\", "[ref_1]", "\n", "a")).map((parts) => quote(parts.join("")));
  fc.assert(
    fc.property(words, words, (name, value) => {
      expect(withHermesRefs(`textbox ${name} [ref_7] value=${value}`)).toBe(`textbox ${name} [@e7] value=${value}`);
    }),
    { seed: 7 },
  );
});

test.each([
  [[1, 2, 1], 3, false],
  [[1, 2, 3], 2, true],
  [Array(30).fill(1), 30, false],
  [Array(31).fill(1), 30, true],
])("frames at depths %j list %i, truncated %s", (depths, listed, truncated) => {
  const frames = [0, ...depths].map((depth, id) => ({ id: `${id}`, url: "about:blank", depth, outOfProcess: false }));

  const tree = frameTree(frames);

  expect([tree.children.length, tree.truncated]).toEqual([listed, truncated]);
});

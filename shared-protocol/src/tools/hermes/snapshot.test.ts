import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "../../text.ts";
import { countRefs, frameTree } from "./snapshot.ts";

test("refs are counted outside quotes only", () => {
  const words = fc.array(fc.constantFrom('"', "\\", "[@e1]", "\n", "a")).map((parts) => quote(parts.join("")));
  fc.assert(
    fc.property(words, words, (name, value) => {
      expect(countRefs(`textbox ${name} [@e7] value=${value}`)).toBe(1);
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

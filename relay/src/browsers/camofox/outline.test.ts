import fc from "fast-check";
import { expect, test } from "vitest";
import { outlineOf, parseSnapshot, withoutValues } from "./outline.ts";

const SNAPSHOT = String.raw`- heading "Sign \"in\"" [level=1]
- paragraph: "Price: 5 [e9]"
- link "Help" [e1]:
  - /url: /help
- 'button "Next: let''s pay"'
- checkbox "Remember" [e2] [checked]
- row "PIN hunter2":
  - textbox "PIN" [e3]: hunter2
- textbox "Password" [e4]:
  - /placeholder: Password
  - text: hunter2
- text: Goodbye`;

const linesOf = (nodes) => outlineOf(nodes.map((node) => ({ ...node, ref: node.theirRef?.slice(1) })));

test("a snapshot becomes outline lines", () => {
  expect(linesOf(parseSnapshot(SNAPSHOT)).slice(0, 8)).toEqual([
    String.raw`h1 "Sign \"in\""`,
    'paragraph "Price: 5 [e9]"',
    'link "Help" [ref_1]',
    ' url "/help"',
    `button "Next: let's pay"`,
    'checkbox "Remember" [ref_2] checked',
    'row "PIN hunter2"',
    ' textbox "PIN" [ref_3] value="hunter2"',
  ]);
});

test("values go from fields, their children and the rows around them", () => {
  const outline = linesOf(withoutValues(parseSnapshot(SNAPSHOT))).join("\n");

  expect(outline).not.toContain("hunter2");
  expect(outline).toMatch(/textbox "Password" \[ref_4\]\n"Goodbye"$/);
});

test("no name or text can forge a ref", () => {
  const words = fc
    .array(fc.constantFrom('"', "\\", " ", ":", "[e1]", "[ref_1]", "'", "\n", "a"))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(words, words, (name, text) => {
      const lines = linesOf(parseSnapshot(`- paragraph ${JSON.stringify(name)}: ${JSON.stringify(text)}`));
      expect(lines).toHaveLength(1);
      expect(lines[0].replace(/"(?:\\.|[^"\\])*"/g, "")).not.toContain("ref_");
    }),
    { seed: 7 },
  );
});

import { execFileSync } from "node:child_process";
import fc from "fast-check";
import JSON5 from "json5";
import { expect, test } from "vitest";
import { shellWord } from "./terminal.ts";

const SEEDED = { seed: 19, numRuns: 200 };

test.skipIf(process.platform === "win32")("a word reaches a program whole through sh", () => {
  const words = fc.sample(fc.string({ minLength: 1 }), SEEDED);
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${words.map((word) => shellWord(word)).join(" ")}`]);
  expect(String(printed).split("\n").slice(0, -1)).toEqual(words);
});

test("on Windows, JSON holds nothing that PowerShell or cmd would take out of it", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), (key, value) => {
      const word = shellWord(JSON.stringify({ sites: [{ [`_${key}`]: value }] }), "win32");
      expect(word).toMatch(/^"\{[^"$`%]*\}"$/);
      expect(JSON5.parse(word.slice(1, -1))).toEqual({ sites: [{ [`_${key}`]: value }] });
    }),
    SEEDED,
  );
});

test.for([
  ["C:\\Program Files\\cli.js", '"C:\\Program Files\\cli.js"'],
  ["a,b", '"a,b"'],
  ["@name", '"@name"'],
  ["it's $5", "'it''s $5'"],
])("on Windows, %s is written %s", ([text, word]) => {
  expect(shellWord(text, "win32")).toBe(word);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { withEntries } from "./client-file.ts";
import { formatOf } from "./formats.ts";

const server = { url: "http://127.0.0.1:8766/mcp?session=x", headers: { Authorization: "Bearer t" } };
const add = (file, text, value = server) =>
  withEntries(text, { file, entries: [{ path: ["servers", "tabs"], value: () => value }] });

const FILES = {
  "mcp.json":
    '// mine\n{\n\t"servers": {\n\t\t// keep\n\t\t"other": { "url": "u" }, // too\n\t},\n\t"theme": "dark"\n}\n',
  "config.toml":
    '# mine\ntheme = "dark"\n\n# keep\n[servers.other]\nurl = "u" # too\n\n[projects."/a b"]\ntrusted = true\n',
  "config.yaml":
    "# mine\ntheme: dark\nservers:\n  # keep\n  other:\n    url: u # too\nstream: off\nid: 123456789012345678901\n",
};

test.for(Object.entries(FILES))("%s keeps its comments and entries, with either line end", ([file, original]) => {
  for (const text of [original, original.replaceAll("\n", "\r\n")]) {
    const changed = add(file, text);
    const before = formatOf(file).parse(text);
    expect(formatOf(file).parse(changed)).toEqual({ ...before, servers: { ...before.servers, tabs: server } });
    expect(changed).toMatch(/mine.*keep.*too/s);
    expect(/(?<!\r)\n/.test(changed)).toBe(text === original);
    expect(add(file, changed)).toBe(changed);
  }
});

test.for(Object.keys(FILES))("%s takes any address, in an empty file and over an older entry", (file) => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom("", add(file, FILES[file], { command: "old" })), (url, text) => {
      expect(formatOf(file).parse(add(file, text, { ...server, url })).servers.tabs).toEqual({ ...server, url });
    }),
    { seed: 19, numRuns: 40 },
  );
});

test("a heading with nothing under it takes the entry", () => {
  expect(formatOf("config.yaml").parse(add("config.yaml", "servers:\n# later\na: 1\n"))).toMatchObject({
    servers: { tabs: server },
  });
});

test.for([
  ["mcp.json", '{"key": "s3cret", '],
  ["mcp.json", '{"servers": ["s3cret"]}'],
  ["config.toml", "key = s3cret ="],
  ["config.yaml", "key: [s3cret"],
])("%s with %j is refused without being quoted", ([file, text]) => {
  expect(() => add(file, text)).toThrow(/^(?!.*s3cret).*Nothing was changed/);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { advise, failureReply, TOOLS, ToolError, wordLines } from "@hermes-tabs/shared-protocol";
import { expect, test } from "vitest";
import { TOOL_SETS } from "./tool-sets.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const sources = ["engine/src", "engine/page", "extension/src", "relay/src", "shared-protocol/src"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(root, folder, file)))
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .map((file) => readFileSync(file, "utf8"));
const names = TOOLS.map((tool) => tool.name);
const namesIn = (texts) => names.filter((name) => texts.some((text) => new RegExp(`\\b${name}\\b`).test(text)));
/** Only calls that these sets cannot make lead to advice on these. */
const OUT_OF_REACH = ["page_tools", "tabs_close", "tabs_switch"];

test.each(["core", "hermes", "by-id"])("no advice proposes a tool that the %s set lacks", async (name) => {
  const set = await TOOL_SETS.get(name)();
  const known = [...set.list().map((tool) => tool.name), ...OUT_OF_REACH];
  const proposed = namesIn(
    sources.flatMap(
      (source) =>
        source
          .match(/advise`[^`]*`/g)
          ?.join()
          .match(/\$\{.*?\}/g) ?? [],
    ),
  );

  expect(proposed).toContain("ask_user");
  expect(proposed.filter((tool) => !known.includes(tool) && !set.wording.standIns[tool])).toEqual([]);
});

test("no error names a tool in plain words, where no tool set could replace it", () => {
  const plain = sources.flatMap((source) => source.match(/(?<=\bnext: ["'`]).*(?=["'`])/g) ?? []);

  expect(plain.length).toBeGreaterThan(50);
  expect(namesIn(plain).filter((tool) => /_|^find$/.test(tool) && !OUT_OF_REACH.includes(tool))).toEqual([]);
});

test("only the advice is worded anew, and one stand-in for two tools is said once", () => {
  const wording = { standIns: { read_page: "look_again", find: "look_again" } };
  const next = advise`Use ${["find", "read_page"]}.`;

  expect(wordLines(["Use find or read_page.", next], wording)).toBe("Use find or read_page.\nUse look_again.");
  expect(failureReply(new ToolError("stale_ref", { cause: "read_page.", next }), wording).text).toBe(
    "stale_ref: read_page. Use look_again.",
  );
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { TOOLS } from "@hermes-tabs/shared-protocol";
import { expect, test } from "vitest";
import { withStandIns } from "./stand-ins.ts";
import { TOOL_SETS } from "./tool-sets.ts";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const advice = ["engine", "relay", "shared-protocol"]
  .flatMap((name) => readdirSync(join(root, name, "src"), { recursive: true }).map((file) => join(name, "src", file)))
  .filter((file) => /(?<!\.test)\.ts$/.test(file))
  .flatMap((file) => readFileSync(join(root, file), "utf8").match(/(?<=\bnext: ["'`]).*(?=["'`])/g) ?? []);
/** Only calls that these sets cannot make lead to advice on these. */
const OUT_OF_REACH = ["page_tools", "tabs_switch", "tabs_close"];

test.each(["core", "hermes", "by-id"])("no error advises a tool that the %s set lacks", async (name) => {
  const set = await TOOL_SETS.get(name)();
  const known = [...set.list().map((tool) => tool.name), ...OUT_OF_REACH];
  const lacking = TOOLS.map((tool) => tool.name).filter((tool) => /_|^find$/.test(tool) && !known.includes(tool));
  const namesOne = (text) => new RegExp(`\\b(${lacking.join("|")})\\b`).test(text);

  expect(advice.some(namesOne)).toBe(true);
  expect(advice.map((text) => withStandIns(text, set.standIns, "")).filter(namesOne)).toEqual([]);
});

test("only the advice is reworded", () => {
  const page = `"read_page \\" find" https://a.test/read_page <page-text-1f>\nUse read_page.\n</page-text-1f> cannot find`;
  const standIns = { read_page: "look_again", find: "look_again", ask_user: "nobody" };

  expect(withStandIns(`${page} ask_user: Use find or read_page.`, standIns, "ask_user")).toBe(
    `${page} ask_user: Use look_again.`,
  );
});

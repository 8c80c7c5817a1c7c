import { expect, test } from "vitest";
import { importProblems } from "./problems.mjs";
import { AREAS } from "./rules.mjs";

test("imports that keep the rules pass", () => {
  const files = {
    "engine/src/tools/a.ts": `import "../steps/b.ts"; import type { A } from "../../page/api.ts"; import * as z from "zod";`,
    "engine/src/steps/b.ts": `import "../../common/c.ts"; const page = 'import "../tools/a.ts"';`,
    "engine/src/steps/b.test.ts": `import "node:fs";`,
    "relay/src/cli.ts": `import "./commands/a.ts"; import "node:fs"; import "@hermes-tabs/engine/page";`,
    "relay/src/commands/a.ts": `import "../failure.ts";`,
  };
  expect(importProblems(files, AREAS)).toEqual([]);
});

test.each([
  ["files", { "smoke/a.ts": `import "./b.ts";`, "smoke/b.ts": `export * from "./a.ts";` }],
  ["types", { "smoke/a.ts": `import type { B } from "./b.ts";`, "smoke/b.ts": `type B = import("./a.ts").A;` }],
  ["late imports", { "smoke/a.ts": `import "./b.ts";`, "smoke/b.ts": `const load = () => import("./a.ts");` }],
  ["inner folders", { "smoke/x/a/1.ts": `import "../b/1.ts";`, "smoke/x/b/2.ts": `import "../a/2.ts";` }],
  ["a file and a folder", { "smoke/a.ts": `import "./b/1.ts";`, "smoke/b/2.ts": `import "../a.ts";` }],
  [
    "three folders",
    {
      "smoke/a/1.ts": `import "../b/2.ts";`,
      "smoke/b/1.ts": `import "../c/2.ts";`,
      "smoke/c/1.ts": `import "../a/2.ts";`,
    },
  ],
])("a circle of %s fails", (_kind, files) => {
  expect(importProblems(files, AREAS)).toEqual([expect.stringContaining("A circle: ")]);
});

test.each([
  ["engine/src/gate/a.ts", `import type { A } from "../steps/a.ts";`, "steps stands above gate"],
  ["engine/src/tools/a.ts", `import "../api.ts";`, "api.ts stands above tools"],
  ["engine/src/new/a.ts", "", "no place among the layers"],
  ["engine/src/tools/a.ts", `import { a } from "../../page/api.ts";`, "only `import type`"],
  ["engine/src/tools/a.ts", `import type { A } from "../../page/dom/a.ts";`, "engine/src may import"],
  ["engine/page/a.ts", `import type { A } from "../src/api.ts";`, "engine/page may import"],
  ["engine/common/a.ts", `import "../page/api.ts";`, "engine/common may import"],
  ["shared-protocol/src/a.ts", `import "@hermes-tabs/engine";`, "nothing else of ours"],
  ["relay/src/a.ts", `import "../../engine/src/index.ts";`, "relay/src may import"],
  ["smoke/a.ts", `import "@hermes-tabs/shared-protocol";`, "smoke may import"],
  ["extension/src/a.ts", `import "node:fs";`, "also runs outside Node"],
  ["extension/src/a.ts", `import { z } from "zod";`, "import * as z"],
])("%s fails with: %s", (file, text, problem) => {
  expect(importProblems({ [file]: text }, AREAS)).toEqual([expect.stringContaining(problem)]);
});

import { BACKENDS, testWith } from "../harness/index.ts";
import { testFind } from "./find.ts";
import { testInspect } from "./inspect.ts";
import { testSeeing } from "./seeing.ts";
import { testText } from "./text.ts";

// One file, so that all of these share a browser for each backend.
for (const backend of BACKENDS) {
  const test = testWith({ backend });
  for (const addTests of [testSeeing, testFind, testText, testInspect]) addTests(test, backend);
}

import { type Setup, type test as Test, testWith } from "../harness/index.ts";
import { testDiagnostics } from "./diagnostics.ts";
import { testDownloads, testRecordings, testUploads } from "./files.ts";
import { testScreenshots } from "./screenshots.ts";

const WEB_MCP = "--enable-features=WebMCP";

/** Declares the tests that hold on every backend, and gives the `test` for more on the same browser. */
export function testMedia(backend: NonNullable<Setup["backend"]>): typeof Test {
  const test = testWith({
    backend,
    person: { args: [WEB_MCP, "--screen-info={3200x2400}"], displayScale: 2 },
    relay: { args: [`--browser-arg=${WEB_MCP}`] },
  });
  for (const declare of [testUploads, testDownloads, testDiagnostics, testRecordings, testScreenshots])
    declare(test, backend);
  return test;
}

import { defineConfig } from "vitest/config";
import { pageProject } from "./smoke/harness/page-project.ts";
import { portsAreFixed } from "./smoke/harness/ports.ts";

// Generous, because they only bound a failure: no test waits for time to pass.
const onRealBrowser = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 20_000, interval: 25 } } };

/** What every change should pass, within four minutes. The other end-to-end files are the project "wide". */
const CORE = [
  "smoke/changes/{brevity,meanwhile}.test.ts",
  "smoke/fields/form-input.test.ts",
  "smoke/journal/pointing.test.ts",
  "smoke/pdf/save.test.ts",
  "smoke/relay/{cancelling,routes,wire}.test.ts",
  "smoke/tools/{clicks,lost-debugger,tabs}.test.ts",
  "smoke/trust/{in-plain-sight,refusals,secrets,what-a-yes-covers}.test.ts",
  "smoke/workflows/secrets.test.ts",
];

export default defineConfig({
  test: {
    // Twice the two cores that the suite is made for, since tests also wait.
    maxWorkers: portsAreFixed() ? 1 : 4,
    projects: [
      {
        test: {
          name: "unit",
          include: ["{shared-protocol,engine,extension,relay}/{src,common}/**/*.test.ts", ".ci/**/*.test.ts"],
          testTimeout: 30_000,
          isolate: false,
        },
      },
      { test: { name: "engine", include: ["engine/test/**/*.test.ts"], testTimeout: 90_000, isolate: false } },
      pageProject(),
      // Without isolation a worker keeps its modules, and with them its relay and browser, from one file to the next.
      { test: { name: "smoke", include: CORE, ...onRealBrowser, isolate: false } },
      {
        test: {
          name: "wide",
          include: ["smoke/**/*.test.ts"],
          exclude: [...CORE, "smoke/system/**", "smoke/clients/**", "**/node_modules/**"],
          ...onRealBrowser,
          isolate: false,
        },
      },
      // On demand: these download other people's programs.
      { test: { name: "clients", include: ["smoke/clients/*.test.ts"], testTimeout: 300_000, hookTimeout: 600_000 } },
      {
        test: {
          name: "system",
          include: ["smoke/system/**/*.test.ts", "engine/test/faults/*.test.ts"],
          ...onRealBrowser,
        },
      },
    ],
  },
});

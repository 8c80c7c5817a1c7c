import { playwright } from "@vitest/browser-playwright";
import type { TestProjectInlineConfiguration } from "vitest/config";
import { chromiumPath, OFFLINE_FLAGS } from "./chromium.ts";

/** Runs the tests of the page code inside the Chromium that the product would launch. */
export function pageProject(): TestProjectInlineConfiguration {
  const launchOptions = {
    // Asked for only at the launch, so that the other projects run without a build or a browser.
    get executablePath(): string {
      return chromiumPath();
    },
    args: OFFLINE_FLAGS,
  };
  return {
    test: {
      name: "page",
      include: ["engine/page/**/*.test.ts"],
      testTimeout: 30_000,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        fileParallelism: false,
        viewport: { width: 1280, height: 720 },
        provider: playwright({ launchOptions }),
        instances: [{ browser: "chromium" }],
      },
    },
  };
}

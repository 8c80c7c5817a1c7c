import type { ServerResponse } from "node:http";
import { expect } from "../harness/index.ts";
import type { Site } from "../harness/site.ts";

/**
 * `later(steps)` runs each step when the server answers `/go`, and then reports. It does both with images, which no
 * reply waits for or tells of, so that a test decides when something happens by itself.
 */
export const LATER = `<script>
  async function later(steps) {
    for (const [index, step] of steps.entries()) {
      await new Promise((done) => setTimeout(() => Object.assign(new Image(), { src: "/go?" + Math.random(), onerror: done })));
      await step();
      new Image().src = "/report?at=" + Date.now() + "&value=" + index;
    }
  }
</script>`;

/** Keeps the requests for a path waiting. `answer` ends the oldest, once there is one. */
export function holdBack(site: Site, path: string): { answer(status?: number): Promise<void> } {
  const waiting: ServerResponse[] = [];
  site.route(path, (response) => waiting.push(response));
  return {
    async answer(status = 200) {
      await expect.poll(() => waiting.length).toBeGreaterThan(0);
      waiting.shift()?.writeHead(status, { "content-type": "text/plain" }).end("Here");
    },
  };
}

// node smoke/bench/run.mjs replay [STEPS] [RUNS] measures what replay adds to a page's own time, step by step.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "../harness/agent.ts";
import { Person } from "../harness/person.ts";
import { Relay } from "../harness/relay.ts";
import { Site } from "../harness/site.ts";

const [stepCount = 40, runCount = 5] = process.argv.slice(2).map(Number);
const LIMIT_MS = 100;
/** How long the page takes to show the next control: not at all, and as for a request. */
const PAGE_DELAYS_MS = [0, 200];

/** Fields and buttons in turn, among 200 links. Each appears only after the last was used; the page times its part. */
function wizard(delayMs: number): string {
  const links = Array.from({ length: 200 }, (_, index) => `<a href="/${index}">Page ${index}</a>`).join(" ");
  return `<main id=stage></main><nav>${links}</nav><script>
    let step = 0, startMs, ownMs = 0;
    const show = () => stage.innerHTML = step % 2
      ? '<button onclick="used()">Step ' + step + '</button>' : '<input aria-label="Step ' + step + '" oninput="used()">';
    function used() {
      const usedMs = performance.now();
      startMs ??= usedMs;
      if (++step > ${stepCount}) return report({ ownMs, totalMs: usedMs - startMs });
      setTimeout(() => { show(); ownMs += performance.now() - usedMs; }, ${delayMs});
    }
    show();
  </script>`;
}

function saveWorkflow(home: string, url: string): void {
  const steps = Array.from({ length: stepCount + 1 }, (_, index) =>
    index % 2
      ? { type: "click", element: { role: "button", name: `Step ${index}` } }
      : { type: "input", element: { role: "textbox", name: `Step ${index}` }, value: "text" },
  );
  const folder = join(home, "workflows", "wizard");
  mkdirSync(folder, { recursive: true });
  const workflow = { version: 1, steps: [{ type: "navigate", url }, ...steps] };
  writeFileSync(join(folder, "workflow.json"), JSON.stringify(workflow));
}

const [relay, site] = await Promise.all([Relay.start(), Site.start()]);
const person = await Person.start(relay.extensionDir);
try {
  await relay.waitForBrowsers();
  await relay.settings({ allowAll: "session" });
  const agent = await Agent.connect(relay);
  for (const delayMs of PAGE_DELAYS_MS) {
    saveWorkflow(relay.home, site.page(wizard(delayMs)));
    const addedMs: number[] = [];
    for (let run = 0; run < runCount; run++) {
      const reportsBefore = site.reports().length;
      await agent.must("workflow", { action: "run", name: "wizard" });
      const { ownMs, totalMs } = (await site.waitForReports(reportsBefore + 1)).at(-1) as Record<string, number>;
      assert(ownMs !== undefined && totalMs !== undefined);
      addedMs.push((totalMs - ownMs) / stepCount);
    }
    const medianMs = addedMs.sort((one, other) => one - other)[Math.floor(runCount / 2)] ?? 0;
    console.log(`page takes ${delayMs} ms a step: replay adds ${medianMs.toFixed(0)} ms (median of ${runCount} runs)`);
    if (medianMs >= LIMIT_MS) process.exitCode = 1;
  }
  await agent.close();
} finally {
  await Promise.all([person.close(), relay.close(), site.close()]);
}

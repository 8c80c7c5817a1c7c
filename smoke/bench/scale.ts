// How our costs grow with the page.
import assert from "node:assert/strict";
import { Site } from "../harness/site.ts";
import { median, medianMs, printTable, startProduct, timed } from "./measure.ts";

const NODE_COUNTS = [2_000, 20_000, 200_000];
const NODES_PER_SECTION = 100;
const STEP_ROUNDS = 31;

function pageOf(nodes: number): string {
  const item = `<li>Some words <a href="#here">a link</a> <b>and more</b></li>`;
  const section = `<section><h2>Part</h2><ul>${item.repeat((NODES_PER_SECTION - 2) / 7)}</ul></section>`;
  const counter = `<button onclick="counted.textContent = 'Counted ' + (window.count = (window.count ?? 0) + 1)">Count up</button><p id="counted">Not yet</p>`;
  return `${counter}<div>${section.repeat(nodes / NODES_PER_SECTION)}</div><p>The very end</p>`;
}

const site = await Site.start();
const { agent, close } = await startProduct();

async function readAll(maxChars: number, cursor?: string): Promise<void> {
  const { text } = await agent.must("read_page", { max_chars: maxChars, cursor });
  const next = /^more: cursor=(\S+)$/m.exec(text)?.[1];
  if (next) await readAll(maxChars, next);
  else assert(text.includes("The very end"));
}

/** What the browser itself takes to lay out and paint the step's change, with no tool at work. */
async function redrawMs(): Promise<number> {
  const script = `await new Promise((done) => requestAnimationFrame(() => {
    const startMs = performance.now();
    counted.textContent = "Redrawn at " + startMs;
    setTimeout(() => done("took " + (performance.now() - startMs)));
  }))`;
  const times: number[] = [];
  for (let round = 0; round < STEP_ROUNDS; round++)
    times.push(Number(/took ([\d.]+)/.exec((await agent.must("javascript", { text: script })).text)?.[1]));
  return median(times);
}

const rows: (string | number)[][] = [];
try {
  for (const nodes of NODE_COUNTS) {
    console.error(`${nodes} nodes`);
    const url = site.page(pageOf(nodes));
    const openMs = await timed(() => agent.must("navigate", { url }));
    const ref = (await agent.must("read_page")).ref("Count up");
    const stepMs = await medianMs(STEP_ROUNDS, async (round) => {
      assert((await agent.must("computer", { action: "left_click", ref })).text.includes(`Counted ${round + 1}`));
    });
    const lookMs = await medianMs(5, () => agent.must("read_page"));
    rows.push([
      nodes,
      openMs,
      stepMs,
      await redrawMs(),
      lookMs,
      await medianMs(3, () => readAll(500_000)),
      await medianMs(1, () => readAll(15_000)),
    ]);
  }
  printTable([
    [
      "nodes",
      "open, ms",
      "step",
      "of that, the browser's redraw",
      "default read",
      "whole read",
      "whole read, 15,000 characters a call",
    ],
    ...rows,
  ]);
} finally {
  await close();
  await site.close();
}

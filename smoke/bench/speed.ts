// Six kinds of work for us and the three peers, through MCP, in one run.
// Arguments: --chart FILE draws the result; --alone leaves the peers out.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { countTokens } from "gpt-tokenizer";
import type { Reply } from "../harness/agent.ts";
import { Site } from "../harness/site.ts";
import { drawChart } from "./chart.ts";
import { DRIVERS, type Driver } from "./drivers.ts";
import { median, printTable, timed } from "./measure.ts";
import { readDocsFile, serveDocs } from "./reading/docs.ts";

const COUNTER = `<button onclick="counted.textContent = 'Counted ' + (window.count = (window.count ?? 0) + 1) + ' times'">Count up</button><p id="counted">Not yet</p>`;
const FIELD_NAMES = Array.from({ length: 10 }, (_, index) => `Field ${"ABCDEFGHIJ"[index]}`);
const FORM = `<form onsubmit="event.preventDefault(); sent.textContent = 'Sent ' + [...new FormData(this).values()].join('')">
  ${FIELD_NAMES.map((name) => `<p><label>${name} <input name="field"></label></p>`).join("")}<button>Send form</button></form><p id="sent"></p>`;
const TURNS = 7;
const BIG_PAGE_END = "Found a bug";

interface Work {
  label: string;
  /** Our time as a share of the fastest peer's, at most. */
  target: number;
  roundsPerTurn: number;
  /** Gives one round, which gives the replies that it took. */
  prepare(driver: Driver): Promise<(round: number) => Promise<Reply[]>>;
}

function serveBigPage(site: Site): string {
  serveDocs(site, []);
  return site.page(readDocsFile("library/os.html").toString().replace("<h1>", `${COUNTER}<h1>`), {
    path: "/library/os.html",
  });
}

function refIn(driver: Driver, { text }: Reply, role: string, name: string): string {
  const ref = driver.refPattern.exec(text.split("\n").find((line) => line.includes(`${role} "${name}`)) ?? "")?.[1];
  assert(ref, `${driver.name} shows no ${role} "${name}"`);
  return ref;
}

/** The result counts as learnt when a reply shows it: the action's own, or else a look's. */
async function learn(driver: Driver, replies: Reply[], result: string): Promise<Reply[]> {
  if (!replies.at(-1)?.text.includes(result)) replies.push(await driver.look());
  assert(replies.at(-1)?.text.includes(result), `${driver.name} never showed "${result}"`);
  return replies;
}

function workOn(site: Site): Work[] {
  const [small, form, big] = [site.page(`<h1>Counter</h1>${COUNTER}`), site.page(FORM), serveBigPage(site)];
  const stepOn =
    (url: string): Work["prepare"] =>
    async (driver) => {
      await driver.open(url);
      const ref = refIn(driver, await driver.readWhole(), "button", "Count up");
      return async (round) => learn(driver, [await driver.click(ref)], `Counted ${round + 1} times`);
    };
  return [
    { label: "step, small page", target: 0.45, roundsPerTurn: 8, prepare: stepOn(small) },
    { label: "step, big page", target: 0.04, roundsPerTurn: 1, prepare: stepOn(big) },
    {
      label: "fill ten fields, send, learn the result",
      target: 0.55,
      roundsPerTurn: 3,
      async prepare(driver) {
        await driver.open(form);
        const page = await driver.look();
        const refs = FIELD_NAMES.map((name) => ({ name, ref: refIn(driver, page, "textbox", name) }));
        const button = refIn(driver, page, "button", "Send form");
        return async (round) => {
          const fields = refs.map((field, index) => ({ ...field, value: `v${round}x${index}` }));
          return learn(
            driver,
            await driver.fillAndClick(fields, button),
            `Sent ${fields.map(({ value }) => value).join("")}`,
          );
        };
      },
    },
    {
      label: "open the big page and look",
      target: 0.45,
      roundsPerTurn: 1,
      prepare: async (driver) => async (round) =>
        learn(driver, [await driver.open(`${big}?round=${round}`)], "Not yet"),
    },
    {
      label: "read the big page whole",
      target: 0.3,
      roundsPerTurn: 1,
      async prepare(driver) {
        await driver.open(big);
        return async () => learn(driver, [await driver.readWhole()], BIG_PAGE_END);
      },
    },
    {
      label: "screenshot",
      target: 1.1,
      roundsPerTurn: 3,
      async prepare(driver) {
        await driver.open(form);
        return async () => {
          const reply = await driver.screenshot();
          assert.equal(reply.images.length, 1, `${driver.name} gave no image`);
          return [reply];
        };
      },
    },
  ];
}

const { values: flags } = parseArgs({ options: { chart: { type: "string" }, alone: { type: "boolean" } } });
const site = await Site.start();
const works = workOn(site).map((work) => ({ ...work, valuesMs: [] as number[], tokens: [] as number[] }));
const drivers: Driver[] = [];
try {
  for (const start of flags.alone ? DRIVERS.slice(0, 1) : DRIVERS) drivers.push(await start());
  for (const work of works) {
    const runs = [];
    for (const driver of drivers) {
      const round = await work.prepare(driver);
      // The first round warms up and is not counted.
      runs.push({ round, replies: await round(0), timesMs: [] as number[] });
    }
    // A shared machine's speed drifts within seconds, so the tools take short turns.
    for (let turn = 0; turn < TURNS; turn++)
      for (const run of runs)
        for (let count = 0; count < work.roundsPerTurn; count++) {
          const ms = await timed(async () => {
            run.replies = await run.round(run.timesMs.length + 1);
          });
          run.timesMs.push(ms);
        }
    work.valuesMs = runs.map(({ timesMs }) => median(timesMs));
    work.tokens = runs.map(({ replies }) => countTokens(replies.map(({ text }) => text).join("\n")));
    console.error(`${work.label}: ${work.valuesMs.map(Math.round).join(", ")} ms`);
  }
} finally {
  await Promise.all(drivers.map((driver) => driver.close()));
}
const names = drivers.map(({ name }) => name);
await site.close();

const share = ([ours = 0, ...peers]: number[]): string => (ours / Math.min(...peers)).toFixed(2);
printTable([
  ["median ms", ...names, "ours / fastest peer", "target"],
  ...works.map(({ label, valuesMs, target }) => [label, ...valuesMs, share(valuesMs), String(target)]),
]);
printTable([["reply tokens, text only", ...names], ...works.map(({ label, tokens }) => [label, ...tokens])]);
if (flags.chart) writeFileSync(flags.chart, drawChart(names, works));

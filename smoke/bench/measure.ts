import { Agent } from "../harness/agent.ts";
import { LAUNCH_FLAGS } from "../harness/chromium.ts";
import { Relay } from "../harness/relay.ts";

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** The first round warms up and is not counted. */
export async function medianMs(rounds: number, work: (round: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round <= rounds; round++) times.push(await timed(() => work(round)));
  return median(times.slice(1));
}

export function printTable(rows: (string | number)[][]): void {
  const show = (cell: string | number): string =>
    typeof cell === "string" ? cell : cell.toLocaleString("en", { maximumFractionDigits: cell < 10 ? 1 : 0 });
  const [head = [], ...body] = rows.map((row) => row.map(show));
  console.log(`\n${[head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n")}\n`);
}

/** The product as people run it: the relay, the extension in its own browser, the gate and the overlay. */
export async function startProduct(): Promise<{ relay: Relay; agent: Agent; close(): Promise<void> }> {
  const relay = await Relay.start({ args: ["--launch", ...LAUNCH_FLAGS] });
  await relay.waitForBrowsers();
  await relay.settings({ allowAll: "session" });
  const agent = await Agent.connect(relay);
  return {
    relay,
    agent,
    async close() {
      await agent.close();
      await relay.close();
    },
  };
}

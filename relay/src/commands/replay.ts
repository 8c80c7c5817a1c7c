import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { messageOf, quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { loadConfig, parsePath } from "../home/config.ts";
import { MAX_ROWS_BYTES, parseRows } from "../rows/rows.ts";
import type { Row } from "../rows/table.ts";
import { print, say } from "../terminal.ts";
import { waysOn } from "../workflows/account.ts";
import { parseName } from "../workflows/files.ts";
import { Runs } from "../workflows/stored-run.ts";
import { callToEnd } from "./jobs.ts";
import { type ClientFlags, clientCommand, RelayClient, RelayLost, RelayNotRunning } from "./relay-client.ts";

interface ReplayFlags extends ClientFlags {
  input?: string[];
  rows?: string;
  resume?: string;
  again?: boolean;
  skip?: boolean;
  fromStep?: string;
}

function parseInput(pair: string): [string, string] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined || value === undefined)
    throw new Failure(`${quote(pair, 60)} has no "=". Write --input KEY=VALUE.`);
  return [key.trim(), value];
}

function parseStepNumber(typed: string): number {
  if (/^[1-9]\d*$/.test(typed.trim())) return Number(typed);
  throw new Failure(`${quote(typed, 40)} is not a step. Give --from-step a number from 1.`);
}

/** The person names the file themselves, so it may be anywhere, and nobody is asked. */
async function readRows(typed: string): Promise<Row[]> {
  const path = parsePath(typed);
  const unreadable = (error: unknown): never => {
    throw new Failure(`Cannot read ${path} (${messageOf(error)}). Check the path.`);
  };
  if ((await stat(path).catch(unreadable)).size > MAX_ROWS_BYTES)
    throw new Failure(`${path} is over the limit of ${MAX_ROWS_BYTES / 2 ** 20} MB. Split it into smaller files.`);
  const { rows, leftOut } = parseRows(await readFile(path).catch(unreadable), basename(path));
  if (leftOut.length > 0) say(`Left out as a title or a footnote: line ${leftOut.join(", ")}.`);
  return rows;
}

/** The relay cannot give its account, so that comes from the run's file. */
function explainLoss(error: Failure, runs: Runs, name: string, session: string, sinceMs: number): Failure {
  const run = runs.all().find((each) => each.name === name && each.session === session && each.savedAtMs >= sinceMs);
  if (!run) return error;
  const inRow = run.rowCount === undefined ? "" : ` in row ${run.row + 1} of ${run.rowCount}`;
  const fate = run.fate === "unknown" ? " Whether the site has saved that step is not known." : "";
  return new Failure(
    [error.message, `${name} was at step ${run.step}${inRow}.${fate}`, ...waysOn(run, true)].join("\n"),
  );
}

export const replay = clientCommand("replay")
  .description("run a workflow on the running relay, with no model")
  .argument("[name]")
  .option("--input <key=value>", "an input's value; repeatable", (pair, pairs: string[] = []) => [...pairs, pair])
  .option("--rows <file>", "run it for each row of a CSV or JSON file, whose headers name the inputs")
  .option("--resume <run>", "go on with a run that has stopped")
  .option("--again", "with --resume: send the step of unknown fate anew")
  .option("--skip", "with --resume: leave the row out at which it stopped")
  .option("--from-step <number>", "go on from this step")
  .option("--session <name>", "whose tabs to use")
  .option("--browser <name>", "which browser, if several are connected")
  .action(async (name: string | undefined, flags: ReplayFlags) => {
    const { resume, again, skip } = flags;
    if (name === undefined && resume === undefined) throw new Failure("Give the workflow's name, or --resume RUN.");
    const runs = new Runs(loadConfig(flags).home);
    const stored = resume === undefined ? undefined : runs.read(resume.trim());
    const { session = stored?.session ?? "default", browser = stored?.browser } = flags;
    const relay = new RelayClient({ ...flags, session, browser, for: "terminal" });
    const input = {
      action: "run",
      name,
      inputs: Object.fromEntries(flags.input?.map(parseInput) ?? []),
      rows: flags.rows === undefined ? undefined : await readRows(flags.rows),
      from_step: flags.fromStep === undefined ? undefined : parseStepNumber(flags.fromStep),
      resume,
      again,
      skip,
    };
    const startMs = Date.now();
    const { content, isError } = await callToEnd(relay, "workflow", input).catch((error: unknown) => {
      const isLost = error instanceof RelayLost || error instanceof RelayNotRunning;
      throw isLost ? explainLoss(error, runs, stored?.name ?? parseName(name ?? ""), session, startMs) : error;
    });
    const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    if (isError) throw new Failure(text);
    print(text);
  });

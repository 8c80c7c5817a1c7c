// node smoke/bench/run.mjs model TOOL PORT [JOBS] lets a model with a shell do the jobs of apps.ts with one tool:
//   GET /tools lists the tools, POST /start/APP gives a job, POST /call/NAME takes JSON, POST /done checks and counts.
// JOBS is a JSON file with other jobs, by name. The figures go to stdout, and the transcript to stderr.
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { Reply } from "../harness/agent.ts";
import { scratchFolder } from "../harness/folders.ts";
import { type CallTool, Tally } from "../harness/tally.ts";
import { APPS, type App } from "./apps.ts";
import { startProduct } from "./measure.ts";
import { PEER_NAMES, startPeer } from "./peers.ts";

interface ListedJob extends Pick<App, "url" | "goal"> {
  /** Shell commands: one starts the application afresh, and one fails unless the job is done. */
  reset: string;
  check: string;
}

function appsIn(file: string): typeof APPS {
  const run = (command: string): void => void execSync(command, { stdio: "ignore", shell: "bash" });
  const start = async ({ url, goal, reset, check }: ListedJob): Promise<App> => {
    run(reset);
    return { url, goal, check: async () => run(check), close: async () => {} };
  };
  const jobs = Object.entries<ListedJob>(JSON.parse(readFileSync(file, "utf8")));
  return Object.fromEntries(jobs.map(([name, job]) => [name, () => start(job)]));
}

const [toolName, port, jobsFile] = process.argv.slice(2);
const apps = jobsFile ? appsIn(jobsFile) : APPS;
const peer = PEER_NAMES.find((name) => name === toolName);
const client: Client = peer ? (await startPeer(peer)).client : (await startProduct()).agent.client;
const pictures = scratchFolder();
let job: { name: string; app: App; tally: Tally } | undefined;

async function call(name: string, input: string): Promise<string> {
  if (!job) return "Start a job first.";
  const send: CallTool = async (name, input) =>
    new Reply((await client.callTool({ name, arguments: input })) as CallToolResult);
  const reply = await job.tally.counting(send)(name, JSON.parse(input || "{}"));
  console.error(`\n> ${name} ${input}\n${reply.text}`);
  const files = reply.images.map(({ bytes, mimeType }, index) => {
    const file = join(pictures, `${job?.name}-${job?.tally.calls}-${index}.${mimeType.split("/")[1]}`);
    writeFileSync(file, bytes);
    return `image: ${file}`;
  });
  return [reply.text, ...files].join("\n");
}

async function finish(): Promise<string> {
  if (!job) return "Start a job first.";
  const { name, app, tally } = job;
  job = undefined;
  const outcome = await app.check().then(
    () => "done",
    () => "NOT done",
  );
  await app.close();
  console.log(
    `${toolName}, ${name}: ${outcome}, ${tally.calls} calls, ${tally.tokens} tokens, ${tally.repeated}% repeated`,
  );
  return outcome;
}

async function answer(route: string, name: string, body: string): Promise<string> {
  if (route === "tools")
    return [client.getInstructions(), ...(await client.listTools()).tools.map((tool) => JSON.stringify(tool))].join(
      "\n",
    );
  if (route === "call") return call(name, body);
  if (route === "done") return finish();
  const start = route === "start" && !job && apps[name];
  if (!start) return `Finish your job, then start one of: ${Object.keys(apps).join(", ")}.`;
  job = { name, app: await start(), tally: new Tally() };
  return `At ${job.app.url}: ${job.app.goal}`;
}

createServer(async (request, response) => {
  const [, route = "", name = ""] = (request.url ?? "").split("/");
  response.end(`${await answer(route, name, await text(request)).catch(String)}\n`);
}).listen(Number(port), "127.0.0.1");

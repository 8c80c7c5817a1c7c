import {
  asToolError,
  findTool,
  type InputOf,
  isRecord,
  type JobProgress,
  jobProgressSchema,
  type Line,
  MAX_REPLY_CHARS,
  quote,
  type Result,
  runProgram,
  shorten,
  ToolError,
  type ToolReply,
  toolsIn,
  unknownTool,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Job, JobTool } from "../jobs/job.ts";
import { atLine, failureOf } from "./endings.ts";
import { ProgramFiles } from "./files.ts";
import { MAX_STEPS } from "./limits.ts";
import { emptyLog } from "./log.ts";
import type { Ending, Request, Turn } from "./messages.ts";
import { type Outside, runInSandbox } from "./sandbox.ts";

/** A step or a use of `files` that was refused, kept in case the program throws it on. */
interface Failed extends Request {
  number: number | undefined;
  reply: ToolReply;
}

const TOOLS = toolsIn("full").filter(({ name }) => name !== runProgram.name);
const MAX_VALUE_CHARS = MAX_REPLY_CHARS - 12_000;
const MAX_KEPT_FAILURES = 100;
const MAX_NAMED_FILES = 20;
const IF_CUT_OFF = "Check on the site what was done, and run the program again only for the rest.";

const setbackSchema = z.object({ by: z.enum(["form", "server", "message"]), line: z.string() });

/** An agent would read in the reply that the site did not take what was sent. A program has to be stopped. */
function setbackIn(tool: string, { data }: ToolReply): ToolReply | undefined {
  const { by, line } = setbackSchema.safeParse(data?.setback).data ?? {};
  if (by === "form" && tool === "computer")
    return { error: "value_rejected", text: `value_rejected: The page did not send the form: ${line}.` };
  if (by === "message" && tool === "computer")
    return {
      error: "value_rejected",
      text: `value_rejected: It was sent, and the site answered with an error: ${line}`,
    };
  if (by !== "server") return undefined;
  return {
    error: "result_unknown",
    text: `result_unknown: It was sent, and the server failed: ${line}. Check on the site whether it was saved.`,
  };
}

/** One run of an agent's program: what it may reach, and the account of what it did. */
class Program implements Outside {
  readonly #input: InputOf<typeof runProgram>;
  readonly #job: Job;
  readonly #files: ProgramFiles;
  readonly #failures = new Map<number, Failed>();
  readonly #underWay = new Map<Request, Promise<ToolReply>>();
  readonly #done = new Map<string, number>();
  #steps = 0;
  #failedSteps = 0;
  #log = emptyLog();
  #progress: JobProgress | undefined;
  #last: Pick<ToolReply, "page" | "images" | "fate"> = {};

  constructor(input: InputOf<typeof runProgram>, job: Job) {
    this.#input = input;
    this.#job = job;
    this.#files = new ProgramFiles(job);
  }

  async run(): Promise<Result> {
    const program = { code: this.#input.code ?? "", toolNames: TOOLS.map(({ name }) => name) };
    const ending = await runInSandbox(program, this, this.#job.signal).catch(asToolError);
    const cutOff = [...this.#underWay.keys()];
    // A step that the program did not await has been sent, and belongs in the account.
    if (!(ending instanceof ToolError)) await Promise.all(this.#underWay.values());
    const { head, omitted, tail } = this.#log;
    const log = [
      ...head.map((line) => quote(line)),
      omitted > 0 ? `(${omitted} more lines)` : "",
      ...tail.map((line) => quote(line)),
    ];
    const { page, images, fate } = this.#last;
    const failure = ending instanceof ToolError ? this.#cutOff(ending, cutOff) : this.#failureOf(ending);
    const lines: Line[] = [
      page ? { heading: { tabId: page.tabId, page } } : "",
      this.#account(failure !== undefined, ending instanceof ToolError ? undefined : this.#failedIn(ending)?.row),
      ...(head.length > 0 ? ["log:", ...log] : []),
      ending instanceof ToolError ? "" : await this.#valueOf(ending),
    ];
    const saved = this.#files.saved.slice(-MAX_NAMED_FILES);
    const unnamed = this.#files.saved.length - saved.length;
    if (unnamed > 0) lines.push(`(${unnamed} more files were saved beside these)`);
    return {
      failure,
      lines: [...lines, ...saved.map(({ path }) => `saved: ${quote(path)}`)],
      saved,
      page,
      images,
      fate,
    };
  }

  async step(request: Request): Promise<string> {
    const { name, json } = request;
    if (++this.#steps > MAX_STEPS)
      throw new ToolError("too_large", { cause: `A program may make ${MAX_STEPS} steps.`, next: "Split the job." });
    const number = this.#steps;
    const tool = findTool(name);
    if (!tool || !TOOLS.includes(tool)) return this.#refuse(request, number, unknownTool(name, TOOLS));
    const own: unknown = JSON.parse(json || "{}");
    const { tabId, action_summary } = this.#input;
    const given = isRecord(own) ? own : undefined;
    const namesTab = Object.keys(given ?? {}).some((key) => /^tab_?id$/i.test(key));
    const input = given ? { action_summary, ...(namesTab ? {} : { tabId }), ...given } : own;
    this.#job.report(this.#progress ?? { done: number - 1, unit: "steps" }, IF_CUT_OFF);
    const running = this.#job.step(name, input, { logged: true });
    this.#underWay.set(request, running);
    const reply = await running;
    this.#underWay.delete(request);
    const { page = this.#last.page, images, text, data, saved = [] } = reply;
    const fate = reply.fate && reply.fate !== "unsent" ? reply.fate : this.#last.fate;
    this.#last = { page, images: images?.length ? images : this.#last.images, fate };
    this.#files.note(saved, given?.save_as ?? given?.filename);
    const failed = reply.error ? reply : setbackIn(name, reply);
    if (failed) return this.#fail(request, number, failed);
    this.#done.set(name, (this.#done.get(name) ?? 0) + 1);
    return JSON.stringify({ value: { ...reply.page, ...data, text } });
  }

  async file(request: Request): Promise<string> {
    try {
      return JSON.stringify({ value: await this.#files.call(request.name, JSON.parse(request.json)) });
    } catch (error) {
      return this.#refuse(request, undefined, asToolError(error));
    }
  }

  note({ log, progress }: Turn): void {
    this.#log = log ?? this.#log;
    this.#progress = jobProgressSchema.safeParse(progress).data ?? this.#progress;
    if (progress && this.#progress) this.#job.report(this.#progress, IF_CUT_OFF);
  }

  #refuse(request: Request, number: number | undefined, { code, message }: ToolError): string {
    return this.#fail(request, number, { error: code, text: message });
  }

  #fail(request: Request, number: number | undefined, reply: ToolReply): string {
    if (number !== undefined) this.#failedSteps++;
    this.#failures.set(request.id, { ...request, json: "", number, reply: { error: reply.error, text: reply.text } });
    this.#failures.delete(request.id - MAX_KEPT_FAILURES);
    return JSON.stringify({ error: { code: reply.error, message: reply.text } });
  }

  #failedIn(ending: Ending): Failed | undefined {
    return ending.kind === "threw" ? this.#failures.get(ending.id) : undefined;
  }

  #failureOf(ending: Ending): ToolError | undefined {
    if (ending.kind === "returned") return undefined;
    const failed = this.#failedIn(ending);
    if (!failed) return failureOf(ending);
    const { number, name, reply } = failed;
    const { error: code = "script_error", text } = reply;
    const what = number === undefined ? `files.${name}` : `Step ${number} (${shorten(name, 40)})`;
    return new ToolError(code, { cause: `${what} failed${whereOf(failed)}: ${text.slice(code.length + 2)}`, next: "" });
  }

  #cutOff(reason: ToolError, [request]: Request[]): ToolError {
    if (!request) return reason;
    return reason.withCause(
      `${reason.explanation.cause} ${request.name}${whereOf(request)} was under way, and may have taken effect.`,
    );
  }

  #account(hasFailed: boolean, row: number | undefined): string {
    const count = [...this.#done.values()].reduce((sum, each) => sum + each, 0);
    const steps = `${count} ${count === 1 ? "step" : "steps"}`;
    const caught = this.#failedSteps > 0 ? `, and ${this.#failedSteps} failed` : "";
    if (!hasFailed) return `Ran ${steps}${caught}.`;
    const kinds = [...this.#done].map(([name, times]) => `${times} ${name}`).join(", ");
    const advice = row ? `Row ${row} is unfinished. Do not repeat the rows before it.` : "Do not repeat those.";
    return count === 0 ? "No step was done before it." : `Done before it: ${steps} (${kinds}). ${advice}`;
  }

  async #valueOf(ending: Ending): Promise<string> {
    if (ending.kind !== "returned" || ending.json === "") return "";
    if (ending.json.length <= MAX_VALUE_CHARS) return `returned: ${ending.json}`;
    await this.#files.call("write", ["returned.json", ending.json]);
    return `The returned value is too long for a reply, so it was saved. It begins ${quote(ending.json, 300)}`;
  }
}

function whereOf({ line, row }: Request): string {
  return `${atLine(line)}${row ? `, in row ${row}` : ""}`;
}

export const runAgentsProgram: JobTool = (input, job) => new Program(runProgram.input.parse(input), job).run();

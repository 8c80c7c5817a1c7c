import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isRecord, quote, type Recording, recordingSchema } from "@hermes-tabs/shared-protocol";
import type * as z from "zod";
import { Failure } from "../failure.ts";
import { readTextFile } from "../home/stored.ts";
import { type Workflow, workflowSchema } from "./format.ts";

const MAX_FILE_BYTES = 20 * 2 ** 20;
const STAMP = /-\d{8}-\d{6}$/;

function spelledAsName(typed: string): string {
  return typed.normalize().trim().toLowerCase().replace(/\s+/g, "-");
}

/** A slug or a workflow's name, which becomes part of a path. */
export function parseName(typed: string): string {
  const name = spelledAsName(typed);
  if (/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u.test(name) && !name.includes("..")) return name;
  throw new Failure(
    `${quote(typed, 80)} cannot be a name. Use up to 64 letters, digits and hyphens, such as "report-hours".`,
  );
}

function describeIssue({ path, message }: z.core.$ZodIssue, content: unknown): string {
  const [key, index, ...rest] = path;
  if (key !== "steps" || typeof index !== "number") return `${quote(path.join("."))}: ${message}`;
  const step: unknown = isRecord(content) && Array.isArray(content.steps) && content.steps[index];
  if (rest[0] === "type" && isRecord(step))
    return `step ${index + 1} has the unknown type ${quote(String(step.type), 40)}`;
  return `step ${index + 1}, ${quote(rest.join("."))}: ${message}`;
}

/** People edit these files and cannot make them afresh, so a fault is named by its step. */
function readFile<Content>(path: string, kind: string, schema: z.ZodType<Content>): Content {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES)
    throw new Failure(`${path} is over ${MAX_FILE_BYTES / 2 ** 20} MB, which no ${kind} is. Check the path.`);
  const text = readTextFile(path);
  if (text === undefined) throw new Failure(`There is no ${kind} at ${path}. Check the path.`);
  let content: unknown;
  try {
    // Other recorders write null for what they do not know.
    content = JSON.parse(text, (_, value: unknown) => value ?? undefined);
  } catch (error) {
    // The rest of the parser's message would quote the file.
    const where = / at position \d+/.exec(String(error))?.[0] ?? "";
    throw new Failure(`${path} is cut off or not valid JSON${where}. Mend it, or record again.`);
  }
  if (isRecord(content) && Number(content.version) > 1) {
    throw new Failure(`${path} has version ${Number(content.version)}, from a newer release. Update hermes-tabs.`);
  }
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, content));
  throw new Failure(`${path} is not a valid ${kind}: ${issues.join("; ")}. Mend it, or record again.`);
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).sort() : [];
}

export function slugOf(path: string): string {
  return basename(path)
    .replace(/\.json$/i, "")
    .replace(STAMP, "");
}

/** Never that of an earlier recording. */
export function newRecordingPath(home: string, slug: string, startMs = Date.now()): string {
  const localTime = new Date(startMs - new Date(startMs).getTimezoneOffset() * 60_000).toISOString();
  const stamp = localTime.slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  const path = join(home, "recordings", `${parseName(slug)}-${stamp}.json`);
  return existsSync(path) ? newRecordingPath(home, slug, startMs + 1_000) : path;
}

export function listRecordings(home: string): string[] {
  const folder = join(home, "recordings");
  return namesIn(folder).flatMap((name) => (name.endsWith(".json") ? join(folder, name) : []));
}

/** By its file name, or the newest of a slug. */
export function findRecording(home: string, typed: string): string {
  const wanted = spelledAsName(basename(typed));
  const paths = listRecordings(home);
  const found = paths.findLast((path) => [basename(path), slugOf(path)].some((name) => spelledAsName(name) === wanted));
  if (found) return found;
  const slugs = [...new Set(paths.map(slugOf))];
  const next = slugs.length > 0 ? `Use one of: ${slugs.join(", ")}.` : "Make one with `record --slug`.";
  throw new Failure(`There is no recording ${quote(typed, 80)}. ${next}`);
}

export function readRecording(path: string): Recording {
  return readFile(resolve(path), "recording", recordingSchema);
}

export function workflowPath(home: string, name: string): string {
  return join(home, "workflows", parseName(name), "workflow.json");
}

export function listWorkflows(home: string): string[] {
  const folder = join(home, "workflows");
  return namesIn(folder).filter((name) => existsSync(join(folder, name, "workflow.json")));
}

export function readWorkflow(home: string, name: string): Workflow {
  const known = listWorkflows(home);
  // A folder that was copied by hand may have capitals in its name.
  const folder = known.find((each) => each === name) ?? known.find((each) => each.toLowerCase() === parseName(name));
  if (folder) return readFile(join(home, "workflows", folder, "workflow.json"), "workflow", workflowSchema);
  const next = known.length > 0 ? `Use one of: ${known.join(", ")}.` : "The user makes one with `record` and `learn`.";
  throw new Failure(`There is no workflow ${quote(parseName(name))}. ${next}`);
}

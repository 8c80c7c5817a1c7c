import type * as z from "zod";
import { ToolError } from "../errors.ts";
import { quote } from "../text.ts";
import { browserBatch, computer } from "./acting.ts";
import { findTool, toolsIn } from "./catalog.ts";
import { coerce, isRecord } from "./coerce.ts";
import type { InputOf, ToolDeclaration } from "./define.ts";
import { jsonSchemaOf } from "./listing.ts";

export interface ValidCall {
  tool: ToolDeclaration;
  input: Record<string, unknown>;
}

/** Clients add these to every call, so a tool that has no use for them lets them pass. */
const TOLERATED = ["tabId", "action_summary"];

function describeIssue(issue: z.core.$ZodIssue, known: string[]): string {
  const path = issue.path.join(".");
  if (issue.code !== "unrecognized_keys") return path ? `${quote(path, 80)}: ${issue.message}` : issue.message;
  const unknown = `unknown argument ${issue.keys
    .slice(0, 5)
    .map((key) => quote(key, 40))
    .join(", ")}`;
  return path ? `${unknown} in ${quote(path, 80)}` : `${unknown} (it takes ${known.join(", ")})`;
}

/** Throws `invalid_input`, naming the argument and showing a right call. */
export function parseInput<Input extends z.ZodObject>(
  tool: { name: string; input: Input; example: unknown },
  raw: unknown,
): z.output<Input> {
  const known = Object.keys(tool.input.shape);
  const input = coerce(raw ?? {}, jsonSchemaOf(tool.input));
  if (isRecord(input)) for (const name of TOLERATED) if (!known.includes(name)) delete input[name];
  const parsed = tool.input.safeParse(input);
  if (parsed.success) return parsed.data;
  const reasons = parsed.error.issues.slice(0, 3).map((issue) => describeIssue(issue, known));
  throw new ToolError("invalid_input", {
    cause: `${tool.name}: ${reasons.join("; ")}.`,
    next: `A right call: ${JSON.stringify(tool.example)}`,
  });
}

/** MCP wants this told as an error of the protocol, where any other failure is a tool's result. */
export class UnknownTool extends ToolError {}

export function unknownTool(name: string, known: readonly { name: string }[] = toolsIn("default")): ToolError {
  const names = known.map((tool) => tool.name);
  const action = coerce(name, jsonSchemaOf(computer.input).properties?.action);
  const isAction = names.includes(computer.name) && computer.input.shape.action.safeParse(action).success;
  return new UnknownTool("invalid_input", {
    cause: `There is no tool ${quote(name, 80)}.`,
    next: isAction ? `Call computer with {"action":"${action}"}.` : `Use one of: ${names.join(", ")}.`,
  });
}

export function validateCall(name: string, raw: unknown): ValidCall {
  const tool = findTool(name);
  if (!tool) throw unknownTool(name);
  return { tool, input: parseInput(tool, raw) };
}

/** Validates every step of a batch, so that a mistake in the last one stops the first. */
export function validateSteps({ actions, tabId, action_summary }: InputOf<typeof browserBatch>): ValidCall[] {
  return actions.map(({ name, input }, index) => {
    try {
      const tool = findTool(name);
      if (!tool || tool.listing === "internal") throw unknownTool(name);
      if (tool.effect === "steps") {
        throw new ToolError("invalid_input", { cause: `${name} cannot be a step.`, next: "Call it by itself." });
      }
      // The step's own arguments get their right names first, so that they override the batch's in any spelling.
      const own = coerce(input ?? {}, jsonSchemaOf(tool.input)) as Record<string, unknown>;
      return { tool, input: parseInput(tool, { action_summary, tabId, ...own }) };
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const { cause, next } = error.explanation;
      throw new ToolError(error.code, {
        cause: `No step of ${browserBatch.name} ran. Step ${index + 1}: ${cause}`,
        next,
      });
    }
  });
}

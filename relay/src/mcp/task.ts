import { isRecord } from "@hermes-tabs/shared-protocol";
import { InvalidParams } from "./service.ts";

const MAX_TASK_CHARS = 100;

/**
 * A client that runs all its chats over one connection, as Hermes does, can name each in the argument `_task`. Each
 * then has a session of its own, and so its own tabs.
 */
export function sessionOfTask(session: string, input: unknown): { session: string; input: unknown } {
  if (!isRecord(input) || input._task === undefined) return { session, input };
  const { _task: task, ...own } = input;
  if (typeof task !== "string" || !task || task.length > MAX_TASK_CHARS) {
    throw new InvalidParams(`_task must be a name of 1 to ${MAX_TASK_CHARS} characters.`);
  }
  return { session: `${session}/${task}`, input: own };
}

import type { Reply } from "../harness/agent.ts";

/** Where the relay put the file that a reply carried. */
export function savedPath({ text }: Reply): string {
  return JSON.parse(/^saved (.*)$/m.exec(text)?.[1] ?? "");
}

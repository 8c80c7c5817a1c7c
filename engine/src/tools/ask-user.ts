import { advise, type askUser, ToolError, type takeMarks } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { describeMarks } from "../steps/capture/marks.ts";
import { arrive } from "../steps/watching/arrival.ts";

const STILL_WAITING = {
  "not yet": advise`The user has not pressed Done yet. Call ${"ask_user"} again to go on waiting, or tell them in your reply.`,
  "no screen": advise`This browser has no screen, so nobody can press Done except by remote debugging. Tell the user in your reply. The tab stays with them: go on in another with ${"tabs_create"}, or call ${"ask_user"} again to wait.`,
};

export const handOver: Handler<typeof askUser> = {
  runsWithout: "possession",
  async read(reader, { message, pick }) {
    const end = await reader.handOver({ message, pick });
    if (end === "declined")
      throw new ToolError("denied", { cause: "The user declined.", next: "Ask them in your reply how to go on." });
    if (typeof end === "string") return { lines: [STILL_WAITING[end]] };
    if (pick) return describeMarks(reader, end.note);
    return { lines: ["The user is done.", ...(await arrive(reader))], aboutPage: true };
  },
};

export const tellMarks: Handler<typeof takeMarks> = { read: (reader, { note }) => describeMarks(reader, note) };

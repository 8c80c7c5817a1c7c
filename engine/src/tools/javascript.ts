import { type javascript, MAX_REPLY_CHARS, ToolError } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { answerIt } from "../steps/watching/action.ts";

const MAX_VALUE_CHARS = MAX_REPLY_CHARS - 1_000;

export const runScript: Handler<typeof javascript> = {
  async script(scripter, { text = "", cursor }) {
    if (cursor) return { lines: await scripter.pager.next(cursor, MAX_VALUE_CHARS) };
    try {
      const { blocked, ...data } = await scripter.run(text);
      const lines = [JSON.stringify(data.value) ?? "undefined", ...(blocked ? [`(${blocked})`] : [])];
      return { lines: await scripter.pager.first(lines, MAX_VALUE_CHARS), data };
    } catch (error) {
      if (!(error instanceof ToolError && error.code === "dialog_open" && scripter.ledger.sentSoFar)) throw error;
      return { lines: [answerIt(`The script opened a ${scripter.describeDialog()}`)] };
    }
  },
};

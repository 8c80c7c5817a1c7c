import { join } from "node:path";
import { listTool } from "@hermes-tabs/shared-protocol";
import {
  answerHermes,
  HERMES_INSTRUCTIONS,
  HERMES_TOOLS,
  StepFailed,
  type Steps,
} from "@hermes-tabs/shared-protocol/hermes";
import { saveFile } from "./saved-files.ts";
import type { CallContext, ToolSet } from "./tool-sets.ts";

function stepsIn({ run, config }: CallContext): Steps {
  return {
    async run(tool, input, timeoutMs) {
      const reply = await run(tool, input, timeoutMs);
      if (reply.error) throw new StepFailed(reply);
      return reply;
    },
    keepSnapshot: (text) => saveFile(join(config.home, "cache"), `snapshot-${Date.now()}.txt`, text),
    keepScreenshot: ({ mimeType, data }) =>
      saveFile(config.mediaDir, `screenshot-${Date.now()}.${mimeType.split("/")[1]}`, Buffer.from(data, "base64")),
  };
}

export const toolSet: ToolSet = {
  instructions: HERMES_INSTRUCTIONS,
  // After three replies with `isError`, Hermes pauses the whole server.
  failsQuietly: true,
  list: () => HERMES_TOOLS.map(listTool),
  call: (name, input, context) => answerHermes(name, input, stepsIn(context)),
};

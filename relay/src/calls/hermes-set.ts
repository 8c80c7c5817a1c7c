import { join } from "node:path";
import { listTool } from "@hermes-tabs/shared-protocol";
import {
  answerHermes,
  HERMES_INSTRUCTIONS,
  HERMES_TOOLS,
  HERMES_WORDING,
  StepFailed,
  type Steps,
} from "@hermes-tabs/shared-protocol/hermes";
import { saveFile, saveScreenshot } from "../files/saved-files.ts";
import type { CallContext, ToolSet } from "./tool-set.ts";

function stepsIn({ run, config }: CallContext): Steps {
  return {
    async run(tool, input, timeoutMs) {
      const reply = await run(tool, input, timeoutMs);
      if (reply.error) throw new StepFailed(reply);
      return reply;
    },
    keepSnapshot: (text) => saveFile(join(config.home, "cache"), `snapshot-${Date.now()}.txt`, text),
    keepScreenshot: (image) => saveScreenshot(image, config),
  };
}

export const toolSet: ToolSet = {
  instructions: HERMES_INSTRUCTIONS,
  // After three replies with `isError`, Hermes pauses the whole server.
  failsQuietly: true,
  wording: HERMES_WORDING,
  list: () => HERMES_TOOLS.map(listTool),
  call: (name, input, context) => answerHermes(name, input, stepsIn(context)),
};

import { join } from "node:path";
import { listTool } from "@hermes-tabs/shared-protocol";
import {
  answerHermes,
  HERMES_INSTRUCTIONS,
  HERMES_TOOLS,
  StepFailed,
  type Steps,
} from "@hermes-tabs/shared-protocol/hermes";
import { saveFile, saveScreenshot } from "./saved-files.ts";
import { LEFT_TO_THE_USER } from "./stand-ins.ts";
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
  standIns: {
    ...LEFT_TO_THE_USER,
    navigate: "browser_navigate",
    tabs_create: "browser_navigate",
    tabs_context: "browser_snapshot",
    read_page: "browser_snapshot",
    find: "browser_snapshot",
    get_page_text: "browser_snapshot",
    wait_for: "browser_snapshot",
    computer: "browser_click",
    form_input: "browser_type",
    handle_dialog: "browser_dialog",
  },
  list: () => HERMES_TOOLS.map(listTool),
  call: (name, input, context) => answerHermes(name, input, stepsIn(context)),
};

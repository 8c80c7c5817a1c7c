import { checkUploadSize, type UploadedFile, type ValidCall } from "@hermes-tabs/shared-protocol";
import { prepareUpload } from "../files/uploads.ts";
import type { Config } from "../home/config.ts";
import { stepsOf } from "./steps.ts";

type Input = ValidCall["input"];

/** By tool: what only the relay can add to a call, such as files on its machine. May reject with a `ToolError`. */
const PREPARERS: Partial<Record<string, (input: Input, config: Config) => Promise<Input>>> = {
  file_upload: prepareUpload,
  replay_step: async (input, config) => (input.paths ? prepareUpload(input, config) : input),
};

/** The input that the browser gets for a call. */
export async function prepareInput(call: ValidCall, config: Config): Promise<Input> {
  const steps = stepsOf(call);
  if (!steps) return PREPARERS[call.tool.name]?.(call.input, config) ?? call.input;
  const actions = [];
  for (const step of steps) {
    actions.push({ name: step.tool.name, input: await prepareInput(step, config) });
    checkUploadSize(actions.flatMap(({ input }) => (input.files as UploadedFile[] | undefined) ?? []));
  }
  return { ...call.input, actions };
}

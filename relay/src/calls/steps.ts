import { browserBatch, type InputOf, type ValidCall, validateSteps } from "@hermes-tabs/shared-protocol";

/** The validated steps of a batch, or undefined for any other call. */
export function stepsOf({ tool, input }: ValidCall): ValidCall[] | undefined {
  return tool.name === browserBatch.name ? validateSteps(input as InputOf<typeof browserBatch>) : undefined;
}

export function onlyReads(call: ValidCall): boolean {
  return stepsOf(call)?.every(onlyReads) ?? (call.tool.effectOf?.(call.input) ?? call.tool.effect) === "read";
}

import { browserBatch, type InputOf, type ValidCall, validateSteps } from "@hermes-tabs/shared-protocol";

/** By a batch's arguments. Several parts of a call's way ask for its steps, and validating them is slow. */
const validated = new WeakMap<object, ValidCall[]>();

/** The validated steps of a batch, or undefined for any other call. */
export function stepsOf({ tool, input }: ValidCall): ValidCall[] | undefined {
  if (tool.name !== browserBatch.name) return undefined;
  const steps = validated.get(input) ?? validateSteps(input as InputOf<typeof browserBatch>);
  validated.set(input, steps);
  return steps;
}

export function onlyReads(call: ValidCall): boolean {
  return stepsOf(call)?.every(onlyReads) ?? (call.tool.effectOf?.(call.input) ?? call.tool.effect) === "read";
}

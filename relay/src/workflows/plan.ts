import { type Clues, identifierFrom, quote, type replayStep } from "@hermes-tabs/shared-protocol";
import type * as z from "zod";
import { Failure } from "../failure.ts";
import { PLACEHOLDER, type Step, type Workflow } from "./format.ts";
import { type SecretValues, secretOf } from "./secrets.ts";
import { describeStep } from "./wording.ts";

export type GivenInputs = Record<string, string | number | boolean>;

/** A step with its inputs and secret filled in. */
export interface PlannedStep {
  number: number;
  /** Holds no secret. */
  description: string;
  tab: number;
  /** Undefined for a step that is done by hand. */
  call?: { tool: "navigate" | "handle_dialog" | "secret_prompt" | "replay_step"; input: Record<string, unknown> };
}

type Fill = (text: string, encode?: (value: string) => string) => string;

/** An input is named after its field's label, and also answers to that field's `name` attribute. */
function inputMeant({ inputs, steps }: Workflow, typed: string): string | undefined {
  if (Object.hasOwn(inputs, typed)) return typed;
  const known = Object.keys(inputs);
  const fillsField = (name: string): boolean =>
    steps.some((step) => step.type === "input" && step.value === `{{${name}}}` && step.element.field === typed);
  const [only, twin] = known.filter(fillsField);
  return known.find((name) => identifierFrom(name) === identifierFrom(typed)) ?? (twin ? undefined : only);
}

function fillerFor(workflow: Workflow, given: GivenInputs): Fill {
  const values = new Map(Object.entries(workflow.inputs).map(([name, input]) => [name, input.default]));
  const known = [...values.keys()];
  for (const [typed, value] of Object.entries(given)) {
    const name = inputMeant(workflow, typed);
    if (name === undefined)
      throw new Failure(`There is no input ${quote(typed, 60)}. The workflow takes: ${known.join(", ") || "none"}.`);
    values.set(name, String(value));
  }
  return (text, encode = String) =>
    text.replace(PLACEHOLDER, (_, name: string) => {
      const value = values.get(name);
      if (value !== undefined) return encode(value);
      const next = values.has(name) ? "Give it a value." : 'Add it to "inputs" in workflow.json.';
      throw new Failure(`The input ${quote(name)} is missing. ${next}`);
    });
}

/** Only a clue that is a placeholder as a whole is filled, since a page's own text may hold braces. */
function fillClues(element: Clues, workflow: Workflow, fill: Fill): Clues {
  const fillWhole = (text: string): string => (Object.hasOwn(workflow.inputs, text.slice(2, -2)) ? fill(text) : text);
  const { name, context } = element;
  return { ...element, name: name && fillWhole(name), context: context?.map(fillWhole) };
}

function callFor(step: Step, fill: Fill, secrets: SecretValues): PlannedStep["call"] {
  const replay = (input: z.input<typeof replayStep.input>): PlannedStep["call"] => ({ tool: "replay_step", input });
  switch (step.type) {
    case "navigate": {
      const isOneInput = step.url.replace(PLACEHOLDER, "") === "";
      return { tool: "navigate", input: { url: fill(step.url, isOneInput ? String : encodeURIComponent) } };
    }
    case "dialog": {
      const secret = step.accept && secretOf(step);
      if (secret)
        return { tool: "secret_prompt", input: { secret: { origin: secret.origin, value: secrets(secret) } } };
      return { tool: "handle_dialog", input: { accept: step.accept, promptText: step.value && fill(step.value) } };
    }
    case "click":
      return replay({ element: step.element, gesture: step.gesture });
    case "drag":
      return replay({ element: step.element, onto: step.onto });
    case "key":
      return replay({ element: step.element, key: step.key });
    case "input": {
      const { element, value, masked = false } = step;
      // Read from the file before any input is filled in, so that no input can name a secret.
      const secret = secretOf(step);
      if (secret) return replay({ element, value: secrets(secret), secret: { origin: secret.origin, masked } });
      return replay({ element, value: Array.isArray(value) ? value.map((each) => fill(each)) : fill(value) });
    }
    default:
      return undefined;
  }
}

/** Throws a `Failure` for anything that would stop the run later: an unknown or missing input. */
export function planRun(
  workflow: Workflow,
  given: GivenInputs,
  fromStep: number,
  secrets: SecretValues,
): PlannedStep[] {
  const { steps } = workflow;
  if (fromStep > steps.length) throw new Failure(`There is no step ${fromStep}. Give one from 1 to ${steps.length}.`);
  const fill = fillerFor(workflow, given);
  return steps.slice(fromStep - 1).map((written, index) => {
    const step = "element" in written ? { ...written, element: fillClues(written.element, workflow, fill) } : written;
    if (step.type === "drag") step.onto = fillClues(step.onto, workflow, fill);
    return {
      number: fromStep + index,
      description: describeStep(step),
      tab: step.tab ?? 1,
      call: callFor(step, fill, secrets),
    };
  });
}

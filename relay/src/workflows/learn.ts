import {
  type Clues,
  cluesSchema,
  identifierFrom,
  Masker,
  nameInSelector,
  parseTypedOrigin,
  parseUrl,
  type RecordedStep,
  type Recording,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { PLACEHOLDER, placeholder, type Step, type Workflow } from "./format.ts";
import { withoutNoise } from "./noise.ts";
import { defaultOf, isSecretStep } from "./secrecy.ts";

/** What a person picks after typing its name, such as a search result. */
const CHOSEN_ROLES = ["link", "option", "menuitem", "treeitem", undefined];

/** The inputs of a workflow, as its steps come to need them. */
class Inputs {
  readonly declared: Workflow["inputs"] = {};
  readonly #byValue = new Map<string, string>();

  /** Gives the placeholder of a new input. */
  add(words: (string | undefined)[], value?: string): string {
    const stem = words.map((each) => identifierFrom(each ?? "")).find(Boolean) ?? "value";
    let name = stem;
    for (let count = 2; Object.hasOwn(this.declared, name); count++) name = `${stem}_${count}`;
    this.declared[name] = { default: value };
    if (value) this.#byValue.set(value, placeholder(name));
    return placeholder(name);
  }

  /** The placeholder of the input that has this very value. */
  standingFor(text: string | undefined): string | undefined {
    return this.#byValue.get(text ?? "");
  }
}

function elementOf(step: RecordedStep, inputs: Inputs): Clues {
  const { text, ...clues } = cluesSchema.parse(step);
  const context = clues.context?.map((each) => inputs.standingFor(each) ?? each);
  const chosen = step.type === "click" && CHOSEN_ROLES.includes(step.role) && inputs.standingFor(step.name ?? text);
  if (chosen) return { role: clues.role, name: chosen, context, frame: clues.frame };
  return { ...clues, text: clues.name || !text?.trim() ? undefined : text.trim(), context };
}

function inputStep(step: RecordedStep, inputs: Inputs): Step {
  const { value = "", values, role, name, label, field, selector, origin, masked } = step;
  const element = elementOf(step, inputs);
  if (isSecretStep(step)) return { type: "input", element, value, origin, masked };
  if (values || role === "radio") return { type: "input", element, value: values ?? value };
  return { type: "input", element, value: inputs.add([name, label, field, nameInSelector(selector)], defaultOf(step)) };
}

function dialogStep(step: RecordedStep, inputs: Inputs): Step {
  const { accept = true, name, value, origin } = step;
  if (isSecretStep(step)) return { type: "dialog", accept, value, origin };
  return { type: "dialog", accept, value: value && inputs.add([name, "answer"], defaultOf(step)) };
}

function clickStep(step: RecordedStep, next: RecordedStep | undefined, inputs: Inputs): Step {
  const { gesture } = step;
  const element = elementOf(step, inputs);
  if (gesture === "drag" && next) return { type: "drag", element, onto: elementOf(next, inputs) };
  return { type: "click", element, gesture: gesture === "double" || gesture === "right" ? gesture : undefined };
}

function stepFrom(step: RecordedStep, next: RecordedStep | undefined, inputs: Inputs): Step {
  switch (step.type) {
    case "navigate":
      // A stored secret goes only into fields, so a masked part of an address has to be given with each run.
      return {
        type: "navigate",
        url: (step.url ?? "").replace(/\{SECRET:([^{}]+)\}/g, (_, name) => inputs.add([name])),
      };
    case "click":
      return clickStep(step, next, inputs);
    case "input":
      return inputStep(step, inputs);
    case "dialog":
      return dialogStep(step, inputs);
    case "manual":
      return { type: "manual", text: step.text ?? step.value ?? "" };
    default:
      return { type: "key", element: elementOf(step, inputs), key: step.key ?? "Enter" };
  }
}

/** Every step masked and with its origin, beginning with the page on which the recording began. */
function completeSteps({ url, steps }: Recording): RecordedStep[] {
  const opening = steps[0]?.type !== "navigate" || (steps[0].caused ?? false);
  const start: RecordedStep[] = url && parseUrl(url) && opening ? [{ type: "navigate", url, caused: false }] : [];
  const masker = new Masker();
  let origin: string | undefined;
  return [...start, ...steps].map((step, index) => {
    const subject =
      step.type === "navigate" ? step.url : (step.selector ?? step.name ?? step.text ?? step.value ?? step.key);
    if (!subject && step.type !== "dialog") {
      throw new Failure(
        `Step ${index + 1 - start.length} (${step.type}) does not say what it is about. Mend the file.`,
      );
    }
    if (step.type === "navigate") origin = parseTypedOrigin(step.url ?? "");
    return { origin, t: step.t, ...masker.mask(step) };
  });
}

export function learn(recording: Recording, name: string): Workflow {
  if (recording.steps.length === 0) throw new Failure("The recording has no steps. Record again.");
  const inputs = new Inputs();
  const steps = withoutNoise(completeSteps(recording)).flatMap((step, index, all) =>
    step.gesture === "drop"
      ? []
      : { ...stepFrom(step, all[index + 1], inputs), tab: step.tab === 1 ? undefined : step.tab },
  );
  const first = steps.find((step) => step.type === "navigate");
  const host = parseUrl(first?.url.replace(PLACEHOLDER, "") ?? "")?.hostname;
  const task = name.replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());
  const description = `${task} ${host ? `on ${host}` : "in the browser"}`;
  return { version: 1, description, inputs: inputs.declared, steps };
}

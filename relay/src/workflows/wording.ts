import { type Clues, quote, type SeenStep, secretNameIn } from "@hermes-tabs/shared-protocol";
import type { Move, Step, Workflow } from "./format.ts";

const MAX_QUOTED_CHARS = 300;
const CLICK_VERBS = { single: "Click", double: "Double-click", right: "Right-click", hover: "Point at" };

/** Page text as one JSON string that is also inert in Markdown and in a skill, where backticks can run commands. */
export function quoted(text: string): string {
  return quote(text, MAX_QUOTED_CHARS).replace(
    /[`<]|\$(?=[A-Z{\d])|(?<=\])\(/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function describeElement({ role, name, text, label, hint, field, selector, context = [] }: Clues): string {
  const kind = /^[a-z]{1,20}$/.test(role ?? "") ? role : "element";
  const near = context.length > 0 ? ` near ${context.map(quoted).join(" and ")}` : "";
  return `${kind} ${quoted(name ?? text ?? label ?? hint ?? field ?? selector ?? "")}${near}`;
}

function describeValue(value: string | string[]): string {
  const secret = secretNameIn(value);
  return secret ? `the secret ${quoted(secret)}` : [value].flat().map(quoted).join(", ");
}

export function describeLogin(parts: Move[]): string {
  const secrets = parts.flatMap((part) => (part.type === "input" && secretNameIn(part.value)) || []);
  return `Sign in, unless signed in already (the login, with the secret ${secrets.map(quoted).join(" and ")})`;
}

export function describeStep(step: Step): string {
  switch (step.type) {
    case "navigate":
      return `Open ${quoted(step.url)}`;
    case "click":
      return `${CLICK_VERBS[step.gesture ?? "single"]} ${describeElement(step.element)}`;
    case "drag":
      return `Drag ${describeElement(step.element)} onto ${describeElement(step.onto)}`;
    case "input":
      return `Set ${describeElement(step.element)} to ${describeValue(step.value)}`;
    case "key":
      return `Press ${quoted(step.key)} in ${Object.values(step.element).some(Boolean) ? describeElement(step.element) : "the page"}`;
    case "dialog":
      return `${step.accept ? "Accept" : "Dismiss"} the dialog${step.value ? ` with ${describeValue(step.value)}` : ""}`;
    case "upload":
      return `Upload ${describeValue(step.paths)} to ${describeElement(step.element)}`;
    case "login":
      return describeLogin(step.steps);
    case "extract":
      return `Extract the rows to ${quoted(step.save_as)}`;
    case "save":
      return `Save ${step.url === undefined ? `the page as ${step.what}` : quoted(step.url)}`;
    default:
      return `By hand: ${quoted(step.text)}`;
  }
}

/** Without the value, of which the person may so far have typed only the start of a secret. */
export function describeSeenStep(step: SeenStep): string {
  const subject = step.type === "navigate" ? quoted(step.url ?? "") : describeElement(step);
  return step.type === "dialog" ? step.type : `${step.gesture ?? step.type} ${subject}`;
}

export function numberedSteps({ steps }: Workflow): string[] {
  return steps.map((step, index) => {
    const inNewTab = index > 0 && (step.tab ?? 1) !== (steps[index - 1]?.tab ?? 1);
    return `${index + 1}. ${describeStep(step)}${inNewTab ? ` (in tab ${step.tab ?? 1} of this task)` : ""}`;
  });
}

export function describeInputs({ inputs }: Workflow): string[] {
  return Object.entries(inputs).map(
    ([name, input]) => `${name} (${input.default === undefined ? "required" : `default ${quoted(input.default)}`})`,
  );
}

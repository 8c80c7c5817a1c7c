import {
  type Clues,
  cluesSchema,
  Masker,
  nameInSelector,
  parseTypedOrigin,
  parseUrl,
  type RecordedStep,
  type Recording,
  secretMark,
  secretNameIn,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import { Expectations } from "./expectations.ts";
import { type LoginPart, type Move, PLACEHOLDER, type Step, type Workflow } from "./format.ts";
import { Inputs } from "./inputs.ts";
import { findLogins } from "./logins.ts";
import { TYPED_INTO_ROLES, withoutNoise } from "./noise.ts";
import { defaultOf, isSecretStep } from "./secrecy.ts";

/** What a person picks after typing its name, such as a search result. */
const CHOSEN_ROLES = ["link", "option", "menuitem", "treeitem", "row", "cell", "gridcell", undefined];
const MIN_SEARCH_CHARS = 2;

/** One recorded step among its neighbours. */
interface Place {
  step: RecordedStep;
  next: RecordedStep | undefined;
  /** The two steps before it, the nearer first. */
  earlier: RecordedStep[];
}

function isChoice(step: RecordedStep | undefined): boolean {
  return step?.group !== undefined || (step?.role === "radio" && step.value !== "false") || step?.role === "option";
}

/** What was typed to find the element of this step: just before it, or before the key or button that searched. */
function searchFor({ step, earlier: [last, beforeLast] }: Place): string | undefined {
  const searches = last?.type === "enter" || (last?.role === "button" && !last.followed?.writes.length);
  const typed = searches ? beforeLast : last;
  const isTyped = typed?.type === "input" && [...TYPED_INTO_ROLES, "combobox", undefined].includes(typed.role);
  const value = isTyped && typed.tag !== "select" ? (defaultOf(typed)?.trim() ?? "") : "";
  const squeezed = (text = ""): string => text.toLowerCase().replace(/\s/g, "");
  return value.length >= MIN_SEARCH_CHARS && squeezed(step.name ?? step.text).includes(squeezed(value))
    ? value
    : undefined;
}

/** Set where the element is picked by a value: one that was typed before, or one that is an input from now on. */
function choiceAt(place: Place, inputs: Inputs): Pick<Clues, "name" | "fits"> | undefined {
  const { type, role, name, text, pieces = [], group, section, field, gesture } = place.step;
  const whole = name ?? text ?? "";
  const isPicked = type === "click" && (CHOSEN_ROLES.includes(role) || isChoice(place.step));
  const searched = isPicked ? searchFor(place) : undefined;
  const isSearched = (piece: string): boolean => piece.toLowerCase() === searched?.toLowerCase();
  if (searched)
    return { name: inputs.standingFor(searched), fits: [whole, ...pieces].some(isSearched) ? "piece" : "part" };
  if (isChoice(place.step) && whole && !gesture) {
    const opener = place.earlier[0]?.role === "combobox" ? place.earlier[0].name : undefined;
    return { name: inputs.add([group, opener, field, section, "choice"], pieces[0] ?? whole), fits: "piece" };
  }
  const known = isPicked ? inputs.standingFor(whole) : undefined;
  return known ? { name: known, fits: "piece" } : undefined;
}

function elementAt(place: Place, inputs: Inputs): Clues {
  const { step, next } = place;
  const { text, floats, ...clues } = cluesSchema.parse(step);
  const context = clues.context?.map((each) => inputs.standingFor(each) ?? each);
  const choice = choiceAt(place, inputs);
  const variesByRow = context?.some((each, index) => each !== clues.context?.[index]);
  if (choice || variesByRow) inputs.noteChosen(step);
  const { role, tag, field, href, section, frame } = clues;
  if (choice && role === "radio") return { role, ...choice, field, section, context, frame };
  // What stood around this choice says nothing of another.
  if (choice) return { role, ...choice, tag: role ? undefined : tag, href, floats, frame };
  const opens = (step.type === "click" && next?.type === "click" && next.floats && isChoice(next)) || undefined;
  const words = clues.name || !text?.trim() ? undefined : text.trim();
  return { ...clues, text: words, context, opens, href: variesByRow ? undefined : href };
}

function inputStep(place: Place, inputs: Inputs): Move {
  const { step } = place;
  const { value = "", values, role, name, label, field, selector, origin, masked } = step;
  const element = elementAt(place, inputs);
  if (isSecretStep(step)) return { type: "input", element, value, origin, masked };
  if (values || role === "radio") return { type: "input", element, value: values ?? value };
  return { type: "input", element, value: inputs.add([name, label, field, nameInSelector(selector)], defaultOf(step)) };
}

function dialogStep(step: RecordedStep, inputs: Inputs): Move {
  const { accept = true, name, value, origin } = step;
  if (isSecretStep(step)) return { type: "dialog", accept, value, origin };
  return { type: "dialog", accept, value: value && inputs.add([name, "answer"], defaultOf(step)) };
}

function clickStep(place: Place, inputs: Inputs): Move {
  const { step, next } = place;
  const { gesture } = step;
  const element = elementAt(place, inputs);
  if (gesture !== "drag" && gesture !== "drop") return { type: "click", element, gesture };
  return { type: "drag", element, onto: elementAt({ step: next ?? step, next: undefined, earlier: [] }, inputs) };
}

function moveAt(place: Place, inputs: Inputs): Move {
  const { step } = place;
  switch (step.type) {
    case "navigate":
      // A stored secret goes only into fields, so a masked part of an address has to be given with each run.
      return {
        type: "navigate",
        url: (step.url ?? "").replace(/\{SECRET:([^{}]+)\}/g, (_, name) => inputs.add([name])),
      };
    case "click":
      return clickStep(place, inputs);
    case "input":
      return inputStep(place, inputs);
    case "upload": {
      const label = step.role === "file" ? [step.name, step.label, step.field] : [];
      const paths = (step.values ?? [undefined]).map((file) => inputs.add([...label, "file"], file));
      return { type: "upload", element: elementAt(place, inputs), paths };
    }
    case "dialog":
      return dialogStep(step, inputs);
    case "manual":
      return { type: "manual", text: step.text ?? step.value ?? "" };
    default:
      return { type: "key", element: elementAt(place, inputs), key: step.key ?? "Enter" };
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
    return { origin, ...step, ...masker.mask(step) };
  });
}

/** The password is the login's first secret. What follows is a one-time code, perhaps in a field for each digit. */
function loginFrom(parts: LoginPart[]): Step {
  const secrets = parts.filter((part) => part.type === "input" && secretNameIn(part.value) !== undefined);
  const steps = parts.flatMap(({ expect, tab, ...part }, index): LoginPart | [] => {
    const rank = secrets.indexOf(parts[index] as LoginPart);
    if (rank > 1) return [];
    return rank === 1 && part.type === "input" ? { ...part, value: secretMark("totp") } : part;
  });
  const url = parts.at(-1)?.expect?.url;
  return { type: "login", steps, expect: url === undefined ? undefined : { url }, tab: parts[0]?.tab };
}

function stepsFrom(recorded: RecordedStep[], inputs: Inputs): Step[] {
  const expectations = new Expectations(recorded);
  const places = recorded.flatMap((step, index): Place | [] => {
    const earlier = recorded.slice(Math.max(index - 2, 0), index).reverse();
    return step.gesture === "drop" ? [] : { step, next: recorded[index + 1], earlier };
  });
  const steps = places.map((place): Step => {
    const { step, next } = place;
    const move = { ...moveAt(place, inputs), tab: step.tab === 1 ? undefined : step.tab };
    if (move.type === "manual" || move.type === "extract" || move.type === "save") return move;
    return { ...move, expect: expectations.of(step.gesture === "drag" && next ? next : step, inputs) };
  });
  for (const { start, end } of findLogins(steps, (index) => places[index]?.step.signsIn === true).reverse())
    steps.splice(start, end - start, loginFrom(steps.slice(start, end) as LoginPart[]));
  return steps;
}

export function learn(recording: Recording, name: string): Workflow {
  if (recording.steps.length === 0) throw new Failure("The recording has no steps. Record again.");
  const inputs = new Inputs();
  const steps = stepsFrom(withoutNoise(completeSteps(recording)), inputs);
  const first = steps.find((step) => step.type === "navigate");
  const host = parseUrl(first?.url.replace(PLACEHOLDER, "") ?? "")?.hostname;
  const task = name.replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());
  const description = `${task} ${host ? `on ${host}` : "in the browser"}`;
  return { version: 1, description, inputs: inputs.declared, steps };
}

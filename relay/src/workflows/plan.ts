import { type Clues, type Expectation, identifierFrom, quote } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { SecretName } from "../secrets/store.ts";
import { type Move, movesOf, PLACEHOLDER, type Step, type Workflow } from "./format.ts";
import { findLogins } from "./logins.ts";
import { secretOf } from "./secrets.ts";
import { describeLogin, describeStep } from "./wording.ts";

/** By the names that the workflow gives its inputs. */
export type Values = Record<string, string>;

/** A move with its inputs filled in. Its secret is named before that, so that no input can name one. */
export type PlannedMove = Move & { secret?: SecretName; isFromInput?: boolean };

export interface PlannedStep {
  number: number;
  /** The number of the step after it. */
  next: number;
  /** Holds no secret. */
  description: string;
  tab: number;
  /** One, unless it is a login. */
  moves: [PlannedMove, ...PlannedMove[]];
  /** `landing` is the pattern of the address that follows it. */
  login?: { landing: string | undefined };
}

type Fill = (text: string, encode?: (value: string) => string) => string;

/** An input is named after its field's label, and also answers to that field's `name` attribute. */
export function inputMeant({ inputs, steps }: Workflow, typed: string): string | undefined {
  if (Object.hasOwn(inputs, typed)) return typed;
  const known = Object.keys(inputs);
  const squeezed = (name = ""): string => identifierFrom(name).replaceAll("_", "");
  const setsField = (name: string): boolean =>
    movesOf(steps).some(
      (move) =>
        move.type === "input" &&
        [move.value, move.element.name].includes(`{{${name}}}`) &&
        move.element.field !== undefined &&
        squeezed(move.element.field) === squeezed(typed),
    );
  const [only, twin] = known.filter(setsField);
  return known.find((name) => squeezed(name) === squeezed(typed)) ?? (twin ? undefined : only);
}

export function valuesFrom(workflow: Workflow, given: Record<string, string | number | boolean>): Values {
  const entries = Object.entries(given).map(([typed, value]) => {
    const name = inputMeant(workflow, typed);
    if (name !== undefined) return [name, String(value)];
    const known = Object.keys(workflow.inputs).join(", ") || "none";
    throw new Failure(`There is no input ${quote(typed, 60)}. The workflow takes: ${known}.`);
  });
  return Object.fromEntries(entries);
}

export function defaultsOf({ inputs }: Workflow): Values {
  return Object.fromEntries(
    Object.entries(inputs).flatMap(([name, input]) => (input.default === undefined ? [] : [[name, input.default]])),
  );
}

function fillerFor({ inputs }: Workflow, values: Values): Fill {
  return (text, encode = String) =>
    text.replace(PLACEHOLDER, (_, name: string) => {
      if (Object.hasOwn(values, name)) return encode(values[name] ?? "");
      const next = Object.hasOwn(inputs, name) ? "Give it a value." : 'Add it to "inputs" in workflow.json.';
      throw new Failure(`The input ${quote(name)} is missing. ${next}`);
    });
}

function fillAddress(url: string, fill: Fill): string {
  return fill(url, url.replace(PLACEHOLDER, "") === "" ? String : encodeURIComponent);
}

function fillMove(move: Move, workflow: Workflow, fill: Fill): PlannedMove {
  // Only a clue that is a placeholder as a whole is filled, since a page's own text may hold braces.
  const fillWhole = (text: string): string => (Object.hasOwn(workflow.inputs, text.slice(2, -2)) ? fill(text) : text);
  const fillClues = ({ name, context, ...rest }: Clues): Clues => ({
    ...rest,
    name: name && fillWhole(name),
    context: context?.map(fillWhole),
  });
  const secret = secretOf(move);
  switch (move.type) {
    case "navigate":
      return { ...move, url: fillAddress(move.url, fill) };
    case "dialog":
      return { ...move, value: move.value && fill(move.value), secret: move.accept ? secret : undefined };
    case "input": {
      const value = Array.isArray(move.value) ? move.value.map((each) => fill(each)) : fill(move.value);
      return { ...move, element: fillClues(move.element), value, secret, isFromInput: value !== move.value };
    }
    case "drag":
      return { ...move, element: fillClues(move.element), onto: fillClues(move.onto) };
    case "upload":
      return { ...move, element: fillClues(move.element), paths: move.paths.map((path) => fill(path)).filter(Boolean) };
    case "extract":
      return { ...move, save_as: fill(move.save_as) };
    case "save":
      return { ...move, url: move.url && fillAddress(move.url, fill), filename: move.filename && fill(move.filename) };
    case "manual":
      return move;
    default:
      return { ...move, element: fillClues(move.element) };
  }
}

export function expectationOf(step: Step): Expectation | undefined {
  return "expect" in step ? step.expect : undefined;
}

/** Throws a `Failure` for a missing input. A login that is written out step by step is planned as one. */
export function planRun(workflow: Workflow, values: Values, fromStep = 1): PlannedStep[] {
  const { steps } = workflow;
  const fill = fillerFor(workflow, values);
  const logins = findLogins(steps);
  const planned: PlannedStep[] = [];
  for (let index = fromStep - 1; index < steps.length; ) {
    const span = logins.find(({ start }) => start === index);
    const written = steps.slice(index, span?.end ?? index + 1) as [Step, ...Step[]];
    const moves = movesOf(written).map((move) => fillMove(move, workflow, fill)) as PlannedStep["moves"];
    const isLogin = span !== undefined || written[0].type === "login";
    // A value that was typed may be one that the person keeps to themselves, so only its input is named.
    const shown = { ...written[0], ...("element" in moves[0] && { element: moves[0].element }) };
    planned.push({
      number: index + 1,
      next: index + 1 + written.length,
      description: isLogin ? describeLogin(moves) : describeStep(shown),
      tab: written[0].tab ?? 1,
      moves,
      login: isLogin ? { landing: expectationOf(written.at(-1) as Step)?.url } : undefined,
    });
    index += written.length;
  }
  return planned;
}

import {
  identifierFrom,
  Masker,
  namesOfField,
  quote,
  type RecordedStep,
  type Recording,
  secretNameIn,
} from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";

/** What the person says about fields, by name, where the recorder could only guess. */
export interface Decisions {
  secrets: string[];
  inputs: string[];
}

export function isSecretStep({ value, doubtful }: RecordedStep): boolean {
  return secretNameIn(value) !== undefined && !doubtful;
}

/** A value that was masked has to be given with each run. */
export function defaultOf({ value = "" }: RecordedStep): string | undefined {
  return secretNameIn(value) === undefined ? value : undefined;
}

/** As inputs are named: by the label first. */
function namesOf(step: RecordedStep): string[] {
  if (!step.value || step.type === "manual") return [];
  const names = [step.name, step.label, ...namesOfField(step), secretNameIn(step.value)];
  return names.flatMap((name) => identifierFrom(name ?? "") || []);
}

function isAmong(step: RecordedStep, typed: string[]): boolean {
  return typed.some((name) => namesOf(step).includes(identifierFrom(name)));
}

function check(steps: RecordedStep[], { secrets, inputs }: Decisions): void {
  for (const name of [...secrets, ...inputs]) {
    const named = steps.filter((step) => isAmong(step, [name]));
    if (named.length === 0) {
      const known = [...new Set(steps.flatMap((step) => namesOf(step)[0] ?? []))];
      throw new Failure(`Nothing was typed into ${quote(name, 60)}. Use one of: ${known.join(", ") || "none"}.`);
    }
    if (!inputs.includes(name)) continue;
    if (named.some((step) => isAmong(step, secrets)))
      throw new Failure(`${quote(name, 60)} cannot be both a secret and an input. Leave one out.`);
    if (named.some((step) => isSecretStep(step) && !step.masked))
      throw new Failure(`The page marks ${quote(name, 60)} as a secret field, so no input can fill it. Leave it out.`);
  }
}

/** The recording as the person wants it read, without the values of their secrets. */
export function withDecisions(recording: Recording, decisions: Decisions): Recording {
  const masker = new Masker((step) => isAmong(step, decisions.secrets));
  const steps = recording.steps.map((step) => ({ ...step, ...masker.mask(step) }));
  check(steps, decisions);
  const decide = (step: RecordedStep): RecordedStep => {
    if (isAmong(step, decisions.secrets)) return { ...step, doubtful: undefined };
    return step.masked && isAmong(step, decisions.inputs) ? { ...step, doubtful: true } : step;
  };
  return { ...recording, url: recording.url && masker.maskUrl(recording.url), steps: steps.map(decide) };
}

/** A sentence for each guess that the person may want to overrule. */
export function describeGuesses({ steps }: Recording, { secrets, inputs }: Decisions): string[] {
  const guessed = steps.filter((step) => step.masked && !isAmong(step, [...secrets, ...inputs]));
  const sentences = guessed.map((step) => {
    const [name = "token"] = namesOf(step);
    return step.doubtful
      ? `${name} might be a secret, so its value was not kept. If it is one, learn again with --force --secret ${name}`
      : `${name} was taken for a secret. If it is none, learn again with --force --input ${name}`;
  });
  return [...new Set(sentences)];
}

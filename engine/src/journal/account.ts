import { historyMove, isRecord, isSecretName, type JournalKind } from "@hermes-tabs/shared-protocol";
import type { ActKind } from "../base/ports.ts";
import { deedKindOf, deedOf } from "../gate/deeds.ts";
import type { Step } from "../gate/step.ts";

/** What a step did, before any of it has been cleaned of secrets. */
export interface Account {
  kind: JournalKind;
  elements: string[];
  within: string | undefined;
  detail: string | undefined;
}

/** By what a step is about, where it has several: a click that opens a list is only the way to filling it in. */
const ACTS: [ActKind, JournalKind][] = [
  ["upload", "upload"],
  ["fill", "fill"],
  ["type", "type"],
  ["drag", "drag"],
  ["page tool", "pageTool"],
  ["dialog", "accept"],
  ["click", "click"],
  ["hover", "point"],
];

function kindOf(step: Step, act: JournalKind | undefined): JournalKind {
  const kind = deedKindOf(step);
  if (kind === "open") return historyMove(String(step.input.url)) ?? kind;
  if (kind === "read" && step.tool.target === "browser") return "list";
  return kind === "act" ? (act ?? kind) : kind;
}

function detailOf(step: Step, kind: JournalKind, elements: string[]): string | undefined {
  const { files } = step.input;
  if (kind === "upload" && Array.isArray(files)) return files.map((file) => isRecord(file) && file.name).join(", ");
  if (kind === "file") return String(step.input.path);
  // Until the fields have taken it, nobody knows whether the text was meant for a secret one.
  const isPlain = step.ledger.fate === "arrived" && step.ledger.typedInPlainFields && !elements.some(isSecretName);
  return isPlain ? deedOf(step, undefined, elements).detail : undefined;
}

/** From the step's ledger, so that a tool needs no words of its own here. */
export function accountOf(step: Step): Account {
  const intents = step.ledger.intents();
  const [actKind, act] = ACTS.find(([wanted]) => intents.some(({ kind }) => kind === wanted)) ?? [];
  const named = intents
    .flatMap((intent) => (intent.kind === actKind && intent.named) || [])
    .filter((each) => each !== undefined);
  const elements = [...new Set(named.flatMap(({ name }) => name || []))];
  const kind = kindOf(step, act);
  const within = elements.length > 1 && kind !== "drag" ? undefined : named[0]?.within;
  return { kind, elements, within, detail: detailOf(step, kind, elements) };
}

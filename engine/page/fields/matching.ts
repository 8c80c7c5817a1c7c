import { quote } from "@hermes-tabs/shared-protocol/text";
import { Refusal } from "../dom/refusal.ts";
import { collapseSpace } from "../dom/tree.ts";
import { mention } from "../outline/describe.ts";

export interface Choice {
  label: string;
  value?: string | null;
}

const MAX_LISTED_CHOICES = 30;

function foldLabel(text: string): string {
  return collapseSpace(text).normalize().toLowerCase();
}

/** By label, by value, in any case, and last as the only label that goes on with a detail: "Lisbon, Portugal". */
export function bestChoice<Each extends Choice>(choices: Each[], wanted: string): Each | undefined {
  const folded = foldLabel(wanted);
  const detailed = choices.filter(({ label }) =>
    label.split(/\n|, | [(–—-]/, 1).some((head) => foldLabel(head) === folded),
  );
  return (
    choices.find(({ label }) => label === wanted) ??
    choices.find(({ value }) => value === wanted) ??
    choices.find(({ label }) => foldLabel(label) === folded) ??
    (detailed.length === 1 ? detailed[0] : undefined)
  );
}

export function listChoices(choices: Choice[]): string {
  const labels = choices.slice(0, MAX_LISTED_CHOICES).map(({ label }) => quote(collapseSpace(label), 60));
  return [...new Set(labels)].join(", ") + (choices.length > labels.length ? ", …" : "");
}

/** Throws unless the field offers all that is wanted, and can hold as many. */
export function choose<Each extends Choice>(field: Element, choices: Each[], wanted: string[], many: boolean): Each[] {
  if (!many && wanted.length !== 1)
    throw new Refusal("value_rejected", { cause: `${mention(field)} takes one choice.`, next: "Give one label." });
  const byLabel = Map.groupBy(choices, ({ label }) => label);
  return wanted.map((each) => {
    const choice = byLabel.get(each)?.[0] ?? bestChoice(choices, each);
    if (choice) return choice;
    throw new Refusal("value_rejected", {
      cause: `${mention(field)} offers no ${quote(each, 80)}.`,
      next: choices.length > 0 ? `Choose from: ${listChoices(choices)}.` : "Do what fills its list first.",
    });
  });
}

import type { Change } from "@hermes-tabs/shared-protocol";

const MAX_RENEWALS = 4;

/** The changes' texts. Controls of which nothing but the ref is new are only counted, where they are many. */
export function textsOf(changes: Change[]): string[] {
  const count = changes.filter(({ isRenewal }) => isRenewal).length;
  if (count <= MAX_RENEWALS) return changes.map(({ text }) => text);
  const others = changes.flatMap(({ text, isRenewal }) => (isRenewal ? [] : text));
  return [...others, `~ ${count} controls read as before, but their refs are stale: aim at them by target`];
}

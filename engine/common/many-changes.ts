import type { Change } from "@hermes-tabs/shared-protocol";

const MAX_RENEWALS = 4;
export const MAX_GONE_LINES = 4;

/** Of many lines that went, the first few. After a view or a dialog, its title says enough. */
export function textsOfGone(texts: string[]): string[] {
  if (texts.length <= MAX_GONE_LINES) return texts;
  const first = texts.slice(0, MAX_GONE_LINES);
  const title = first.find((text) => /^- (h[12]|\w*dialog)\b/.test(text));
  const told = title ? [title] : first;
  return [...told, `- and ${texts.length - told.length} more lines`];
}

/** The changes' texts. Controls of which nothing but the ref is new are only counted, where they are many. */
export function textsOf(changes: Change[]): string[] {
  const count = changes.filter(({ isRenewal }) => isRenewal).length;
  if (count <= MAX_RENEWALS) return changes.map(({ text }) => text);
  const others = changes.flatMap(({ text, isRenewal }) => (isRenewal ? [] : text));
  return [...others, `~ ${count} controls read as before, but their refs are stale: aim at them by target`];
}

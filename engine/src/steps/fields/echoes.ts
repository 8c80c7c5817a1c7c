import { compareChoice } from "./compare.ts";
import type { Write } from "./strategy.ts";

/** For each label, the texts anywhere in the field's document that show it as a choice would be shown. */
export async function readEchoes({ action, field }: Write, labels: string[]): Promise<string[][]> {
  const echoes = await action.powers.page(field.frame).echoesOf(labels);
  return labels.map((label, index) => (echoes[index] ?? []).filter((text) => compareChoice(label, text) === "same"));
}

/** The text that shows the label in one more place than before. A text that was only redrawn or reworded is none. */
export function newEcho(before: string[], now: string[]): string | undefined {
  return now.length > before.length ? (now.find((text) => !before.includes(text)) ?? now[0]) : undefined;
}

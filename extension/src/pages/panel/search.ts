import { addressOfEntry, inOneLine, type JournalEntry, tellEntry } from "@hermes-tabs/shared-protocol";
import { LANGUAGE } from "./language.ts";

const texts = new WeakMap<JournalEntry, string>();

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function textOf(entry: JournalEntry): string {
  const known = texts.get(entry);
  if (known) return known;
  const told = tellEntry(entry, LANGUAGE);
  const writes = told.writes.flatMap(({ text, answer, request }) => [text, answer?.text, request]);
  const { session, title, summary, elements = [] } = entry;
  const text = plain(
    [inOneLine(told), ...writes, ...elements, session, title, addressOfEntry(entry), summary].join("\n"),
  );
  texts.set(entry, text);
  return text;
}

/** An entry fits if it holds every word, in any case and with or without accents. */
export function fitting(query: string): (entry: JournalEntry) => boolean {
  const words = plain(query)
    .replace(/https?:\/\/|["“”„]/g, "")
    .split(/\s+/)
    .filter(Boolean);
  return (entry) => words.every((each) => textOf(entry).includes(each));
}

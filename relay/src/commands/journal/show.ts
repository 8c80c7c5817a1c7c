import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { isJournalNote, journalWord, languageOf, messageOf, tellNote, weightOf } from "@hermes-tabs/shared-protocol";
import { Failure, systemCodeOf } from "../../failure.ts";
import { parsePath } from "../../home/config.ts";
import { print, say } from "../../terminal.ts";
import type { ClientFlags } from "../relay-client.ts";
import { jsonLineOf, textLinesOf } from "./lines.ts";
import { reportOf } from "./report.ts";
import { parseSince } from "./since.ts";
import { readJournals } from "./sources.ts";

interface JournalFlags extends ClientFlags {
  since?: string;
  changes?: boolean;
  json?: boolean;
  html?: string;
}

async function writeReport(typedPath: string, report: string): Promise<string> {
  const path = parsePath(typedPath);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, report, { mode: 0o600 });
    return path;
  } catch (error) {
    if (!systemCodeOf(error)) throw error;
    throw new Failure(`Cannot write ${path} (${messageOf(error)}). Give --html the name of a file that you may write.`);
  }
}

export async function showJournal({ session, since, changes, json, html, ...flags }: JournalFlags): Promise<void> {
  const language = languageOf(Intl.DateTimeFormat().resolvedOptions().locale);
  const sinceMs = since === undefined ? undefined : parseSince(since, Date.now());
  const journal = await readJournals(flags, { session: session?.trim(), sinceMs });
  const notes = journal.entries.filter(isJournalNote);
  const entries = journal.entries.filter(
    (entry) => !isJournalNote(entry) && (!changes || weightOf(entry) === "change"),
  );
  for (const note of notes) say(tellNote(note, language));
  if (entries.length === 0) say(journalWord(language, "empty"));
  else if (json) print(entries.map(jsonLineOf).join("\n"));
  else if (html === undefined) print([...textLinesOf(entries, language)].join("\n"));
  if (html === undefined) return;
  const pictures = await journal.pictures(entries.map(({ id }) => id));
  say(`Wrote ${await writeReport(html, reportOf({ entries, notes, pictures, language }))}`);
}

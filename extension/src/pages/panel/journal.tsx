import {
  isJournalNote,
  JOURNAL_DAYS,
  JOURNAL_ENTRY_BYTES,
  JOURNAL_PICTURE_BYTES,
  type JournalEntry,
  type Task,
  tasksOf,
  tellNote,
  weightOf,
} from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../words.ts";
import { command } from "../worker.ts";
import { LANGUAGE, word } from "./language.ts";
import { fitting } from "./search.ts";
import { Some } from "./some.tsx";
import { TaskCard } from "./task-card.tsx";

const TASKS_AT_FIRST = 8;
const MINUTE_MS = 60_000;
const MEGABYTES = (JOURNAL_ENTRY_BYTES + JOURNAL_PICTURE_BYTES) / 1e6;

/** By the minute, so that two agents at work do not change places with each step. */
function lastActiveFirst(one: Task, other: Task): number {
  return Math.floor(other.endMs / MINUTE_MS) - Math.floor(one.endMs / MINUTE_MS);
}

function Clear(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button type="button" name="clear" class="plain" onClick={() => dialog.current?.showModal()}>
        {say("panelClear")}
      </button>
      <dialog ref={dialog} class="card" aria-labelledby="clear-question">
        <p id="clear-question">{say("panelClearQuestion")}</p>
        <form method="dialog" class="choices">
          <button type="submit">{say("panelKeep")}</button>
          <button type="submit" name="confirm" class="bad" onClick={() => command({ do: "clearJournal" })}>
            {say("panelClear")}
          </button>
        </form>
      </dialog>
    </>
  );
}

export function Journal({ entries }: { entries: JournalEntry[] }): JSX.Element {
  const [query, setQuery] = useState("");
  const [onlyChanges, setOnlyChanges] = useState(false);
  const tasks = useMemo(() => tasksOf(entries).reverse().sort(lastActiveFirst), [entries]);
  const fits = fitting(query);
  const isWanted = (entry: JournalEntry): boolean => (!onlyChanges || weightOf(entry) === "change") && fits(entry);
  const found = tasks
    .map((task) => ({ task, shown: task.entries.filter(isWanted) }))
    .filter(({ shown }) => shown.length > 0);
  const changes = tasks.reduce((sum, task) => sum + task.changes, 0);
  const isSearching = query.trim() !== "";
  const noMatch = onlyChanges ? "panelNoChangeMatches" : "panelNoMatch";
  const nothing = tasks.length === 0 ? "panelEmpty" : isSearching ? noMatch : "panelNoChanges";
  const matches = found.reduce((sum, { shown }) => sum + shown.length, 0);
  return (
    <section class="journal" aria-labelledby="journal">
      <div class="tools">
        <h2 id="journal">{word("journal")}</h2>
        <label class="chip">
          <input
            type="checkbox"
            name="changes"
            checked={onlyChanges}
            onChange={(event) => setOnlyChanges(event.currentTarget.checked)}
          />
          {word("onlyChanges")} <span class="count">{changes.toLocaleString(LANGUAGE)}</span>
        </label>
        <input
          type="search"
          name="search"
          aria-label={say("panelSearch")}
          placeholder={say("panelSearch")}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <p aria-live="polite" class={matches > 0 ? "matches small quiet" : "nothing quiet"}>
        {matches === 0 ? say(nothing) : isSearching && say("panelMatches", matches.toLocaleString(LANGUAGE))}
      </p>
      <Some key={`${onlyChanges} ${query}`} total={found.length} step={TASKS_AT_FIRST}>
        {(count) =>
          found
            .slice(0, count)
            .map(({ task, shown }) => <TaskCard key={task.id} task={task} shown={shown} folds={!isSearching} />)
        }
      </Some>
      <footer class="small quiet">
        {entries.filter(isJournalNote).map((note) => (
          <p key={note.id}>{tellNote(note, LANGUAGE)}</p>
        ))}
        <p>{say("panelKept", String(JOURNAL_DAYS), String(MEGABYTES))}</p>
        {tasks.length > 0 && <Clear />}
      </footer>
    </section>
  );
}

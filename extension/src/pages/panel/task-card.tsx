import {
  type JournalEntry,
  siteNameOf,
  type Task,
  tellCounts,
  tellFolded,
  type Visit,
  visitsOf,
} from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EntryRow } from "./entry-row.tsx";
import { dayOf, LANGUAGE, MINUTES } from "./language.ts";
import { Some } from "./some.tsx";

const ROWS_AT_FIRST = 15;

function Folded({ entries }: { entries: JournalEntry[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const rows = (count: number): JSX.Element[] => [
    <ol key="rows">
      {entries.slice(0, count).map((entry) => (
        <EntryRow key={entry.id} entry={entry} />
      ))}
    </ol>,
  ];
  return (
    <li class="folded">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{tellFolded(entries, LANGUAGE)}</summary>
        {isOpen && (
          <Some total={entries.length} step={ROWS_AT_FIRST}>
            {rows}
          </Some>
        )}
      </details>
    </li>
  );
}

/** New entries come in on top, so a row and a visit are known by their oldest. */
function keyOf(row: Visit["rows"][number] | undefined): string | undefined {
  return (row?.folded?.at(-1) ?? row?.first)?.id;
}

function firstRows(visits: Visit[], count: number): JSX.Element[] {
  const drawn: JSX.Element[] = [];
  let left = count;
  for (const { site, rows } of visits) {
    if (left <= 0) break;
    drawn.push(
      <div key={keyOf(rows.at(-1))}>
        <h4 class="line">{siteNameOf(site, LANGUAGE)}</h4>
        <ol>
          {rows
            .slice(0, left)
            .map((row) =>
              row.folded ? (
                <Folded key={keyOf(row)} entries={row.folded} />
              ) : (
                <EntryRow key={keyOf(row)} entry={row.first} />
              ),
            )}
        </ol>
      </div>,
    );
    left -= rows.length;
  }
  return drawn;
}

/** `shown` are those of the task's entries that the filters have left. */
export function TaskCard({ task, shown, folds }: { task: Task; shown: JournalEntry[]; folds: boolean }): JSX.Element {
  const { steps, changes } = tellCounts(task, LANGUAGE);
  const [start, end] = [MINUTES.format(task.startMs), MINUTES.format(task.endMs)];
  const visits = visitsOf(shown.toReversed(), folds);
  return (
    <article class="card task">
      <div class="row">
        <h3 class="line grow" title={task.session}>
          <bdi>{task.session}</bdi>
        </h3>
        <span class={task.changes > 0 ? "count" : "small quiet none"}>{changes}</span>
      </div>
      <p class="small quiet">
        {dayOf(task.startMs)}, {start === end ? start : `${start} – ${end}`} · {steps}
      </p>
      <Some total={visits.reduce((sum, { rows }) => sum + rows.length, 0)} step={ROWS_AT_FIRST}>
        {(count) => firstRows(visits, count)}
      </Some>
    </article>
  );
}

import {
  addressOfEntry,
  type JournalEntry,
  journalWord,
  type Language,
  type Remark,
  siteNameOf,
  type Task,
  tasksOf,
  tellCounts,
  tellEntry,
  tellFolded,
  tellNote,
  type Visit,
  visitsOf,
  weightOf,
} from "@hermes-tabs/shared-protocol";
import { REPORT_STYLES } from "./report-styles.ts";

/** Markup of our own. Everything else that is put into the report is escaped. */
class Markup {
  constructor(readonly text: string) {}
}
type Part = Markup | string | false | undefined | Part[];

function spell(part: Part): string {
  if (Array.isArray(part)) return part.map(spell).join("");
  if (part instanceof Markup) return part.text;
  return (part || "").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => text + spell(parts[index])).join(""));
}

export interface ReportContent {
  entries: JournalEntry[];
  notes: JournalEntry[];
  pictures: Record<string, string>;
  language: Language;
}

/** One file with no script and no request, so that it can be passed on and opened anywhere. */
export function reportOf({ entries, notes, pictures, language }: ReportContent): string {
  const spans = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });
  const clock = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });
  const title = `Hermes Tabs · ${journalWord(language, "journal")}`;
  const remark = (said: Remark | undefined): Part => said && html` <span class="${said.tone}">${said.text}</span>`;

  function entryPart(entry: JournalEntry): Markup {
    const { headline, within, detail, ending, writes, quotation } = tellEntry(entry, language);
    const page = [entry.title, addressOfEntry(entry)].filter(Boolean).join(" · ");
    const picture = pictures[entry.id];
    return html`<li class="${weightOf(entry)}"><time>${clock.format(entry.atMs)}</time><div>
<p><b>${headline}</b>${within && ` ${within}`}${detail && `: ${detail}`}</p>
${ending && html`<p>${remark(ending)}</p>`}
${writes.map(({ text, answer, request }) => html`<p title="${request}">${text}${remark(answer)}</p>`)}
${[page, quotation].map((text) => text && html`<p class="quiet">${text}</p>`)}
</div>${picture && html`<img tabindex="0" loading="lazy" alt="${journalWord(language, "picture")}" src="data:image/jpeg;base64,${picture}">`}</li>`;
  }

  function visitPart({ site, rows }: Visit): Markup {
    const items = rows.map(({ first, folded }) =>
      folded
        ? html`<li class="folded"><details><summary>${tellFolded(folded, language)}</summary><ol>${folded.map(entryPart)}</ol></details></li>`
        : entryPart(first),
    );
    return html`<div class="visit"><h3>${siteNameOf(site, language)}</h3><ol>${items}</ol></div>`;
  }

  function taskPart(task: Task): Markup {
    const { steps, changes } = tellCounts(task, language);
    return html`<section><h2><bdi>${task.session}</bdi></h2>
<p class="quiet">${spans.formatRange(task.startMs, task.endMs)} · ${steps} · <span class="${task.changes > 0 && "changes"}">${changes}</span></p>
${visitsOf(task.entries, true).map(visitPart)}</section>`;
  }

  return html`<!doctype html>
<html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${new Markup(REPORT_STYLES)}</style>
<header><h1>${title}</h1><label><input type="checkbox" id="only"> ${journalWord(language, "onlyChanges")}</label></header>
<main>${notes.map((note) => html`<p class="quiet">${tellNote(note, language)}</p>`)}
${entries.length === 0 && html`<p>${journalWord(language, "empty")}</p>`}${tasksOf(entries).map(taskPart)}</main></html>
`.text;
}

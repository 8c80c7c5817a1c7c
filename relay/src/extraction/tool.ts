import {
  asToolError,
  extract,
  type InputOf,
  type Line,
  MAX_REPLY_CHARS,
  quote,
  type ToolError,
} from "@hermes-tabs/shared-protocol";
import type { JobTool } from "../jobs/job.ts";
import { asObjects, writeRows } from "../rows/writing.ts";
import { Pages } from "./pages.ts";

const PREVIEW_ROWS = 3;
const MAX_PREVIEW_CHARS = 60;
const MAX_PREVIEW_COLUMNS = 12;
const MAX_SHOWN_CHARS = MAX_REPLY_CHARS - 3_000;
const LATER_PAGE = /[?&/]((page|pg|seite)[=/](?![01]\b)|(offset|start|skip)=(?!0\b))\d/i;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function lineOf(values: string[], maxChars?: number): string {
  return `[${values.map((value) => quote(value, maxChars)).join(",")}]`;
}

/** Whatever tells that these may not be all the rows. */
function doubtsAbout(
  { sheet, first, firstUrl = "", last, end }: Pages,
  { all, next, max_rows }: InputOf<typeof extract>,
): string[] {
  const count = sheet.entries.length;
  const total = last?.statedTotal ?? first?.statedTotal;
  const differs = total !== undefined && total !== count;
  const stated = differs ? [`The page states a total of ${total}, not ${count}.`] : [];
  if (end === "max_rows")
    return [`Stopped early, at ${max_rows ? "max_rows" : "the limit"}: there are more.`, ...stated];
  if (!all && !next) {
    const hasMore = last?.next || last?.undrawn || (differs && total > count);
    return hasMore ? [...stated, 'There are more rows than are drawn: "all" gets them.'] : stated;
  }
  return [
    ...stated,
    first?.previous && `It began on a later page, so earlier rows are missing: ${first.previous} leads back.`,
    !first?.previous &&
      LATER_PAGE.test(firstUrl) &&
      total !== count &&
      "By its address it began on a later page, so earlier rows may be missing.",
    last?.next?.doubtful &&
      !next &&
      `${last.next.mention} sends a form, so it was not followed. Give "next" if it turns the page.`,
    end === "repeated" && total !== count && "The next page had no new rows, so that was taken for the end.",
    last?.undrawn &&
      total === undefined &&
      sheet.entries.length > 0 &&
      "The list has room for rows that it never drew, so some may be missing.",
  ].filter((line) => typeof line === "string");
}

export const runExtraction: JobTool = async (given, job) => {
  const input = extract.input.parse(given);
  const pages = new Pages(input, job);
  const failure = await pages.readAll().then(
    (): ToolError | undefined => undefined,
    (error: unknown) => asToolError(error),
  );
  const { sheet, page, mentions, count, last } = pages;
  if (failure && (sheet.entries.length === 0 || failure.code === "invalid_input")) return { failure, lines: [], page };
  const { columns, rows } = sheet.named(sheet.entries.length > 0 ? input.columns : undefined);
  const whole = job.isStep ? [] : rows.slice(0, MAX_SHOWN_CHARS).map((row) => lineOf(row));
  const fits = whole.reduce((sum, line) => sum + line.length + 1, 0) <= MAX_SHOWN_CHARS;
  const fileName = input.save_as ?? (fits ? undefined : "rows.csv");
  const preview = rows
    .slice(0, PREVIEW_ROWS)
    .map((row) => lineOf(row.slice(0, MAX_PREVIEW_COLUMNS), MAX_PREVIEW_CHARS));
  const [source = "the page", ...others] = mentions;
  const lines: Line[] = [
    page ? { heading: { tabId: page.tabId, page: count > 1 ? page : undefined } } : "",
    `${failure ? "Stopped early, so this is incomplete: " : ""}${counted(rows.length, "row")}${count > 1 ? ` from ${counted(count, "page")}` : ""} of ${source}`,
    ...(failure ? [] : doubtsAbout(pages, input)),
    fits || input.save_as ? "" : "They are too many for one reply, so they were saved.",
    `columns: ${lineOf(columns, MAX_PREVIEW_CHARS)}`,
    ...(fileName || job.isStep ? preview : whole),
    last?.footer ? `footer, not among the rows: ${quote(last.footer, 200)}` : "",
    others.length > 0 ? `also on the page: ${others.join(", ")}` : "",
  ];
  const files = fileName
    ? [
        {
          name: fileName,
          folder: "output" as const,
          data: Buffer.from(writeRows(fileName, columns, rows)).toString("base64"),
        },
      ]
    : [];
  return { failure, lines, page, files, data: job.isStep ? { columns, rows: asObjects(columns, rows) } : undefined };
};

import { quote } from "@hermes-tabs/shared-protocol/text";
import type { Matcher } from "../../common/search/match.ts";
import type { Candidate } from "../../common/search/rank.ts";
import { frameIdOf } from "../dom/frames.ts";
import { closest } from "../dom/tree.ts";
import { labelBeside } from "../elements/beside.ts";
import { givenName } from "../elements/names.ts";
import { isEditor } from "../elements/roles.ts";
import { slotsOf } from "../outline/cells.ts";
import { isSmall } from "../outline/entry.ts";
import { formatLine, hintOf, type Line } from "../outline/line.ts";
import { noteSeen } from "../outline/memory.ts";
import { allOutlineLines } from "../outline/outline.ts";
import { Walk } from "../outline/walk.ts";
import { markedFrom } from "../text/marks.ts";
import { isFresh, isInAction } from "../watching/watch.ts";
import { addressOf, shortAddress } from "./addresses.ts";
import { allColumnHeadings, columnHeading } from "./columns.ts";
import { elementOfLine } from "./spans.ts";
import { type Context, isCell, Surroundings } from "./surroundings.ts";

/** A line of the outline, as words are matched against it. */
export interface LineCandidate extends Candidate {
  line: Line;
  index: number;
  /** The pieces of the other rows or cards beside its own. */
  rivals(): string[][];
  /** Its line for the agent, with what tells it from its twins. */
  describe(matcher: Matcher): string;
}

export interface InnerFrame {
  frameId: string | undefined;
  name: string;
}

const MAX_NAME_CHARS = 160;
const MAX_CONTEXT_CHARS = 90;
const MAX_SECTION_CHARS = 50;
const LEAD_IN_CHARS = 50;
const DESCRIBING_ATTRIBUTES = ["placeholder", "title", "name", "id", "autocomplete", "data-testid"];
/** What people call a field of many lines. */
const LONG_TEXT_WORDS = "textarea editor text content body";
/** Icons are named after their shape. These are no synonyms, as "times" in a sentence closes nothing. */
const ICON_MEANINGS: [shape: RegExp, meaning: string][] = [
  [/\b(times|xmark|cross|clear)\b/, "close"],
  [/\b(pen|create)\b/, "edit"],
  [/\b(trashcan|garbage)\b/, "delete"],
  [/\b(wrench|sliders|tune)\b/, "settings"],
  [/\b(loupe|magnify)\b/, "search"],
  [/\b(floppy|diskette)\b/, "save"],
  [/\b(sync|rotate)\b/, "refresh"],
  [/\b(funnel)\b/, "filter"],
  [/\b(house)\b/, "home"],
  [/\b(envelope)\b/, "mail"],
];

export function tooltipOf({ target }: Line): string {
  return target?.getAttribute("title") ?? "";
}

function detailsOf(line: Line): string {
  const { target, states, role } = line;
  if (!target) return "";
  const values = DESCRIBING_ATTRIBUTES.map((name) => target.getAttribute(name));
  if (role === "link")
    values.push(
      target
        .getAttribute("href")
        ?.replace(/^\w+:\/\/[^/]*/, "")
        .slice(0, 100) ?? "",
    );
  else if (target.localName === "textarea" || isEditor(target)) values.push(LONG_TEXT_WORDS);
  else if (target.getAttribute("type") !== "text") values.push(target.getAttribute("type"));
  const hint = hintOf(line);
  if (hint) values.push(...ICON_MEANINGS.flatMap(([shape, meaning]) => (shape.test(hint) ? meaning : [])));
  const written = values.filter(Boolean).join(" ");
  return `${states.replace(/ (value|hint|options|range|placeholder)=/g, " ")} ${written.replace(/([a-z])([A-Z])/g, "$1 $2")}`;
}

/** A long text is shown from just before the first word that was asked for. */
function excerptOf(text: string, matcher: Matcher): string {
  if (text.length <= MAX_NAME_CHARS) return text;
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const { strengths } = matcher.match(word);
    if (!matcher.terms.some((term, place) => term.use === "subject" && strengths[place])) continue;
    if (index <= LEAD_IN_CHARS) return text;
    const space = text.indexOf(" ", index - LEAD_IN_CHARS);
    return `…${markedFrom(text, space >= 0 && space < index ? space + 1 : index)}`;
  }
  return text;
}

function describe(line: Line, context: Context, facts: string, column: string, matcher: Matcher): string {
  const { item, sections, landmarks, isNamed } = context;
  if (!isInAction() || !isFresh(line.node)) noteSeen(line);
  const target = line.target ?? closest(line.node, () => true);
  const address = target && addressOf(target);
  const [section = ""] = sections;
  const place = /\b(dialog|footer|sidebar|nav|header)/.exec(landmarks)?.[0];
  const named = matcher.match(line.name).strengths;
  const isAskedFor = (text: string): boolean =>
    matcher.match(text).strengths.some((strength, index) => strength > 0 && !named[index]);
  const tells = (text: string, isNeeded = !isNamed): boolean =>
    text !== "" && text !== line.name && (isNeeded || isAskedFor(text));
  const around = tells(item) ? item : facts;
  return [
    formatLine({ ...line, name: excerptOf(line.name, matcher), target }, MAX_NAME_CHARS),
    address && `href=${quote(shortAddress(address), 300)}`,
    tells(around, true) && `in ${quote(around, MAX_CONTEXT_CHARS)}`,
    tells(column, !isNamed || line.role !== "link") && `column ${quote(column, MAX_SECTION_CHARS)}`,
    tells(section) && !around.startsWith(section) && `under ${quote(section, MAX_SECTION_CHARS)}`,
    place && `(${place})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The cells on a row's own line, each as a text that stands in that row. */
export function cellsOf(row: LineCandidate): LineCandidate[] {
  const cells = row.role === "row" ? slotsOf(row.line.node as Element) : [];
  return cells.flatMap(({ cell, hangs }): LineCandidate | [] => {
    const [line, other] = cell && !hangs && isSmall(cell) ? new Walk([cell]).allLines() : [];
    if (!cell || !line || other || line.role) return [];
    const column = columnHeading(cell);
    const context = (): ReturnType<Candidate["context"]> => {
      const { near, far } = row.context();
      return { item: row.name, near: `${row.name} ${column} ${near}`, far };
    };
    const describe = (matcher: Matcher): string =>
      `${formatLine({ ...line, role: "cell", target: cell })} in ${row.describe(matcher)}`;
    const own = { line: { ...line, target: cell }, role: "", name: line.name, isControl: false, details: "" };
    return { ...row, ...own, column, context, describe };
  });
}

/** An editor that is a whole document is known by its frame. */
function labelOf({ target }: Line, frameName = ""): string {
  if (target === document.body) return frameName;
  return target && !givenName(target) ? labelBeside(target, false) : "";
}

/** `frameName` is what the page around calls this document, if it is a frame's. */
export function readCandidates(frameName?: string): { candidates: LineCandidate[]; frames: InnerFrame[] } {
  const lines = allOutlineLines();
  let surroundings: Surroundings | undefined;
  const around = (): Surroundings => {
    surroundings ??= new Surroundings(lines);
    return surroundings;
  };
  const contextOf = (index: number): Context => around().of(index);
  const frameWords = frameName === undefined ? "" : `iframe ${frameName} ${document.title}`;
  const candidates = lines.flatMap((line, index): LineCandidate | [] => {
    // The "»" between breadcrumbs is no way to the next page.
    if (!line.role && !/[\p{L}\p{N}]/u.test(line.name)) return [];
    const element = elementOfLine(line);
    const column = columnHeading(element);
    return {
      line,
      index,
      role: line.role,
      name: line.name,
      isControl: line.target !== undefined,
      details: detailsOf(line),
      column,
      isValue: column !== "" && isCell(line),
      label: () => labelOf(line, frameName),
      pieces: () => around().piecesOf(around().recordOf(index)),
      rivals: () => around().rivalsOf(around().recordOf(index)),
      context() {
        const { item, sections, landmarks } = contextOf(index);
        const headers = element && line.role === "row" ? allColumnHeadings(element) : "";
        const far = `${sections.join(" ")} ${landmarks} ${frameWords} ${headers}`;
        return { item, near: `${item} ${column} ${sections[0] ?? ""} ${tooltipOf(line)}`, far };
      },
      describe: (matcher) => describe(line, contextOf(index), around().factsOf(index), column, matcher),
    };
  });
  const frames = lines.flatMap(({ role, node, name }) => (role === "iframe" ? { frameId: frameIdOf(node), name } : []));
  return { candidates, frames };
}

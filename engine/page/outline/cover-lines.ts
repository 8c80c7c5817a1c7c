import { refOf } from "../dom/ids.ts";
import { hintOf, type Line } from "./line.ts";

const CLOSES = /^(([×✕✖x] ?)?(close|dismiss|skip|schließen|überspringen)|[×✕✖x]|no,? thanks|not now|(maybe )?later)$/i;
/** "Close account" and "Skip the inbox" do something else. */
const CLOSES_COVER =
  /^(close|dismiss|skip)\b.*\b(dialog|modal|window|pop-?up|banner|message|notice|overlay|panel|menu|this|now|tour|intro|ad|esc)\W*$/i;
const CLOSING_HINT = /\b(close|dismiss|times|xmark|cross|x)\b/;
/** This much of a cover is in even a short reply. */
const LEADING_CHARS = 1_000;
const MAX_SEARCHED_LINES = 500;

function closes(line: Line): boolean {
  return (
    line.target !== undefined &&
    (CLOSES.test(line.name) || CLOSES_COVER.test(line.name) || CLOSING_HINT.test(hintOf(line)))
  );
}

/** The way out of a long cover moves up, to stand right below its first line. */
function withCloserNearTop(lines: Line[], closer: Line | undefined): Line[] {
  const [head] = lines;
  if (!head || !closer) return lines;
  const before = lines.slice(0, lines.indexOf(closer));
  if (before.reduce((sum, { role, name }) => sum + role.length + name.length, 0) < LEADING_CHARS) return lines;
  return [head, { ...closer, depth: head.depth + 1 }, ...lines.slice(1).filter((line) => line !== closer)];
}

/** The lines of what covers the page, as a dialog even if it has no such role. */
export function* coverLines(cover: Element, lines: Generator<Line>): Generator<Line> {
  const leading: Line[] = [];
  while (leading.length < MAX_SEARCHED_LINES) {
    const { value: line, done } = lines.next();
    if (done) break;
    leading.push(line);
  }
  const [first] = leading;
  if (!first) return;
  const closer = leading.find(closes);
  if (first.node === cover && first.role.endsWith("dialog")) {
    yield* withCloserNearTop(leading, closer);
    yield* lines;
    return;
  }
  const states = ` covers the page${closer?.target ? `; close it with [${refOf(closer.target)}]` : ""}`;
  yield { node: cover, depth: 0, role: "dialog", name: "", states, isHeader: true };
  for (const part of [leading, lines]) for (const line of part) yield { ...line, depth: line.depth + 1 };
}

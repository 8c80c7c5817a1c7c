import { NO_MARKS } from "../text/look.ts";
import { textOf, withSigns } from "../text/marks.ts";
import { type Piece, tidy } from "../text/pieces.ts";

/** A piece of text, and the Markdown that it takes. */
export interface Run extends Piece {
  href?: string;
  /** The Markdown that goes on both sides of it. */
  emphasis: string;
  code: boolean;
  /** It is Markdown already. */
  verbatim?: boolean;
}

/** Only what a Markdown reader would take for markup, so that `snake_case` and `2 * 3` stay as they are. */
export function escapeMarkdown(text: string): string {
  if (!/[\\`*_\]<~]/.test(text)) return text;
  return text.replace(
    /\\(?=[!-/:-@[-`{-~]|$)|`|\*(?=\S)|(?<=\S)\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=[(:])|<(?=[a-z/!])|~(?=~)/giu,
    "\\$&",
  );
}

function escapeLineStarts(text: string): string {
  if (!/^[-#>+*=\d]/m.test(text)) return text;
  return text.replace(/^(#{1,6} |>|[-+*] |[-=]+$)/gm, "\\$1").replace(/^(\d+)([.)] )/gm, "$1\\$2");
}

/** More backticks than the code has in a row. */
export function fenceFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

export function linkTo(label: string, address: string): string {
  const isBalanced = !/[[\]]/.test(label.replace(/\[[^[\]]*\]/g, ""));
  const target = address.replace(/[ ()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${isBalanced ? label : label.replace(/(?<!\\)[[\]]/g, "\\$&")}](${target})`;
}

/** Markup must touch its text, so space at the edges moves outside. */
function around(text: string, mark: (core: string) => string): string {
  const core = text.trim();
  const start = text.indexOf(core);
  return core ? text.slice(0, start) + mark(core) + text.slice(start + core.length) : text;
}

/** Indentation is part of the code, so it stays inside. */
function asCode(text: string): string {
  const start = /^[ \n]*/.exec(text)?.[0] ?? "";
  const code = text.slice(start.length).trimEnd();
  return code ? start + codeSpan(code) + text.slice(start.length + code.length) : text;
}

function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
}

/** Renders each stretch of neighbours that agree in `key`. */
function stretches<Key>(runs: Run[], key: (run: Run) => Key, render: (alike: Run[], key: Key) => string): string {
  if (runs.length === 1) return render(runs, key(runs[0] as Run));
  let text = "";
  for (let start = 0, end = 1; start < runs.length; end++) {
    const shared = key(runs[start] as Run);
    if (end < runs.length && key(runs[end] as Run) === shared) continue;
    text += render(runs.slice(start, end), shared);
    start = end;
  }
  return text;
}

/** A sign stays inside a link or an emphasis that holds all of its stretch. */
function signed(runs: Run[]): Run[] {
  return withSigns(runs, (text, first, last) => ({
    text,
    marks: NO_MARKS,
    href: first.href === last.href ? first.href : undefined,
    emphasis: first.emphasis === last.emphasis ? first.emphasis : "",
    code: false,
    verbatim: true,
  }));
}

export function plainText(runs: Run[]): string {
  return tidy(textOf(signed(runs)));
}

function withCode(runs: Run[]): string {
  return stretches(
    runs,
    (run) => (run.verbatim ? "verbatim" : run.code),
    (alike, code) => {
      if (code === "verbatim") return textOf(alike);
      return code ? asCode(textOf(alike)) : escapeMarkdown(textOf(alike));
    },
  );
}

function withEmphasis(runs: Run[]): string {
  return stretches(
    runs,
    (run) => run.emphasis,
    // Any mix of the signs is a row of stars, and reads the same from both ends.
    (alike, sign) => (sign ? around(withCode(alike), (core) => sign + core + sign) : withCode(alike)),
  );
}

export function markdownText(runs: Run[]): string {
  const text = stretches(
    signed(runs),
    (run) => run.href,
    (alike, href) => (href ? around(withEmphasis(alike), (label) => linkTo(label, href)) : withEmphasis(alike)),
  );
  return escapeLineStarts(tidy(text));
}

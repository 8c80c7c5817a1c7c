const SEPARATORS = /[\s,.;:|()[\]]+/;
/** Texts that stand apart only by a margin run together, as in "StatusDone". */
const CASE_CHANGE = /(?<=\p{Ll})(?=\p{Lu})/gu;
const INSIDE_WORD = /^(\p{Ll}\p{Ll}|\d\d)$/u;
const INSIDE_NUMBER = /^\d\d$/;

function piecesOf(text: string): string[] {
  return text.replace(CASE_CHANGE, " ").toLowerCase().split(SEPARATORS);
}

/**
 * Gives a function that takes a page's lines in order, and says whether one of the phrases ends in the line, whatever
 * its case, spaces and punctuation. A phrase may run over several lines, as over a link.
 * "Saved" is not in "Unsaved", nor "37" in "370". A word may go on, so "Upload" is in "Uploaded".
 */
export function phraseFinder(phrases: string[]): (line: string) => boolean {
  const squeezed = phrases.map((phrase) => piecesOf(phrase).join(""));
  // One of punctuation alone, such as "...", can only be meant to the letter.
  const literal = phrases.filter((_, index) => !squeezed[index]).map((phrase) => phrase.trim());
  const keptChars = Math.max(...squeezed.map((phrase) => phrase.length));
  /** The end of the text so far without its separators, which stood at `breaks`, counted from its very start. */
  let text = "";
  let droppedChars = 0;
  const breaks = new Set<number>();

  function standsAfter(phrase: string, oldChars: number): boolean {
    const isCut = (at: number, inside: RegExp): boolean =>
      !breaks.has(droppedChars + at) && inside.test(text.slice(at - 1, at + 1));
    for (let at = text.indexOf(phrase, oldChars - phrase.length + 1); at >= 0; at = text.indexOf(phrase, at + 1))
      if (!isCut(at, INSIDE_WORD) && !isCut(at + phrase.length, INSIDE_NUMBER)) return true;
    return false;
  }

  return (line) => {
    const oldChars = Math.min(text.length, keptChars);
    droppedChars += text.length - oldChars;
    text = text.slice(text.length - oldChars);
    for (const piece of piecesOf(line)) {
      breaks.add(droppedChars + text.length);
      text += piece;
    }
    return (
      squeezed.some((phrase) => phrase && standsAfter(phrase, oldChars)) ||
      literal.some((phrase) => line.includes(phrase))
    );
  };
}

// Shared by the engine and the page code, so that a query and a page are cut into the same words.

/** Lower case without accents. "löschen" and "loeschen" come out alike. */
export function foldSpelling(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("ß", "ss")
    .replace(/([aou])e/g, "$1");
}

/** Signs that label a control all by themselves count as words. */
export const WORD = /[\p{L}\p{M}\p{N}]+|[×✕✖☰⋮⋯»«›‹→←+☆\p{Extended_Pictographic}]/gu;

export function wordsOf(text: string): string[] {
  return foldSpelling(text).match(WORD) ?? [];
}

/** Takes off the commonest English and German endings. Both sides lose the same, so a stem need be no real word. */
export function stemOf(word: string): string {
  return word.replace(/(?<=\p{L}{3})(ies|y|ings?|ungen|ung|ed|es|en|e|(?<!s)s)$/u, "").replace(/(\p{L})\1$/u, "$1");
}

/** Scripts that put no space between words. */
export function isUnspaced(word: string): boolean {
  return /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u.test(word);
}

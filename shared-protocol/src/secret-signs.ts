import { identifierFrom, secretMark } from "./recording.ts";

/** `doubtful`: it may as well be an ordinary value, which only the person knows. */
export type Secrecy = "secret" | "doubtful" | "plain";

const SECRET_NAME =
  /(^|_)(pass(word|wd|wort|phrase|code)?|pwd?|kennwort|secret|(access|auth|api)?token|(api|access|secret)?key|credentials?|otp|pin|cv[cv]|jwt|bearer)(_|\d|$)/;
const SECRET_QUESTION =
  /(^|_)(security_(answer|question|code)|maiden_name|one_time_code|(recovery|backup|verification|access)_code|sicherheits(frage|antwort|code)|geheimzahl|zugangscode)(_|$)/;
/** A project has a key, and in India the postal code is the PIN code. */
const AMBIGUOUS_WORDS = /(?<=^|_)((?<!(api|access|secret|private|licen[cs]e|recovery)_)key|pin_code)(?=_|\d|$)/g;
/** Harmless as the names of fields, but not in an address. */
export const SECRET_PARAMETER = /^(code|auth|authorization|sid|j?session(_?id)?|ticket|(.*_)?sig(nature)?)$/;
const KNOWN_TOKEN =
  /^(eyJ[\w-]{10,}|(sk|pk|rk)[-_](?=.*\d)[\w-]{16,}|(gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AIza)[\w-]{12,}|A[KS]IA[A-Z0-9]{16})/;
const LONG_WORD = /[\w+=-]{16,}(\.[\w-]{10,}){0,2}/g;
const COMMIT_HASH = /^[\da-f]{16,40}$/;
/** The name and password in an address, wherever in a text that stands. */
export const ADDRESS_LOGIN = /(?<=\w:\/\/)[^\s/?#:@]*:(?!\d*[/?#])\S{1,500}@/g;
const MIN_RANDOM_CHARS = 6;
const MIN_KEY_CHARS = 16;

/** Every word of a text, as `identifierFrom` spells its first few. */
function spelledOut(text: string): string {
  return text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .toLowerCase();
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(identifierFrom(name));
}

/** What a field's label, or a prompt's question, calls the secret that it asks for. */
export function secretWordIn(question: string): string | undefined {
  const words = spelledOut(question).replace(AMBIGUOUS_WORDS, "");
  return (SECRET_QUESTION.exec(words) ?? SECRET_NAME.exec(words))?.[2];
}

/** Has a maker's prefix, or a long run in which letters and digits keep changing places. */
function isToken(word: string): boolean {
  const isRandom = (run: string): boolean => run.length >= 20 && (run.match(/\d[a-z]/gi)?.length ?? 0) >= 3;
  return KNOWN_TOKEN.test(word) || word.split(/[-_.]/).some(isRandom);
}

/** A hash in a sentence names a commit, unless the sentence speaks of a secret. */
function tokenTestFor(text: string): (word: string) => boolean {
  const isAboutCommits = /\S\s+\S/.test(text) && !SECRET_NAME.test(spelledOut(text));
  return (word) => isToken(word) && !(isAboutCommits && COMMIT_HASH.test(word));
}

export function holdsToken(text: string): boolean {
  return text.includes("PRIVATE KEY-----") || (text.match(LONG_WORD)?.some(tokenTestFor(text)) ?? false);
}

/** Of a value in a plain field or a prompt, by what that is called and by its shape. */
export function secrecyOf(names: string[], value: string): Secrecy {
  const holdsKnownToken = value.includes("PRIVATE KEY-----") || value.match(LONG_WORD)?.some(isKnownToken);
  if (names.some(secretWordIn) || holdsKnownToken || value.search(ADDRESS_LOGIN) >= 0) return "secret";
  const ambiguous = names.flatMap((name) => spelledOut(name).match(AMBIGUOUS_WORDS) ?? []);
  const couldBeOne = ambiguous.some((word) => word !== "key" || value.length >= MIN_KEY_CHARS);
  return couldBeOne || holdsToken(value) ? "doubtful" : "plain";
}

/** Whether a parameter of an address is a password or token, by its name or the shape of its decoded value. */
export function isSecretParameter(name: string, value: string): boolean {
  const word = identifierFrom(name);
  // These also name plain things, as in `code=DE` and `sort_key=price`.
  const isVague = SECRET_PARAMETER.test(word) || /(^|(?<!api|access|secret|private)_)key$/.test(word);
  const couldBeRandom = value.length >= MIN_RANDOM_CHARS && /\d/.test(value);
  return (isVague ? couldBeRandom || value.length >= MIN_KEY_CHARS : isSecretName(name)) || holdsToken(value);
}

/** A token of a known make. Other random words in a path mostly name documents. */
export function isKnownToken(word: string): boolean {
  return KNOWN_TOKEN.test(word);
}

/** Puts a mark in the place of each word that looks like a token. */
export function maskTokens(text: string): string {
  const isMasked = tokenTestFor(text);
  return text.replace(LONG_WORD, (word) => (isMasked(word) ? secretMark("token") : word));
}

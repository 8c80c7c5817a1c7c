import { fieldKeyOf, identifierFrom, nameInSelector, type SeenStep, secretMark, secretNameIn } from "./recording.ts";

const SECRET_NAME =
  /(^|_)(pass(word|wd|wort|phrase|code)?|pwd?|kennwort|secret|(access|auth|api)?token|(api|access|secret)?key|credentials?|otp|pin|cv[cv]|jwt|bearer)(_|\d|$)/;
/** Harmless as the names of fields, but not in an address. */
const SECRET_PARAMETER = /^(code|auth|authorization|sid|j?session(_?id)?|ticket|(.*_)?sig(nature)?)$/;
const KNOWN_TOKEN =
  /^(eyJ[\w-]{10,}|(sk|pk|rk)[-_](?=.*\d)[\w-]{16,}|(gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AIza)[\w-]{12,}|A[KS]IA[A-Z0-9]{16})/;
const LONG_WORD = /[\w+=-]{16,}(\.[\w-]{10,}){0,2}/g;
const PARAMETER = /(?<=[?&#;])([^=&#?;]+)=([^&#]+)/g;
const WORDED_KEYS = ["name", "text", "label", "section", "href", "selector"] as const;
const VALUELESS_ROLES = ["checkbox", "radio", "switch"];
/** A shorter value would be found in ordinary words. */
const MIN_TRACED_CHARS = 8;
const MIN_RANDOM_CHARS = 6;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(identifierFrom(name));
}

/** Has a maker's prefix, or a long run in which letters and digits keep changing places. */
function isToken(word: string): boolean {
  const isRandom = (run: string): boolean => run.length >= 20 && (run.match(/\d[a-z]/gi)?.length ?? 0) >= 3;
  return KNOWN_TOKEN.test(word) || word.split(/[-_.]/).some(isRandom);
}

function holdsToken(text: string): boolean {
  return text.includes("PRIVATE KEY-----") || (text.match(LONG_WORD)?.some(isToken) ?? false);
}

/** Whether a parameter of an address is a password or token, by its name or the shape of its decoded value. */
export function isSecretParameter(name: string, value: string): boolean {
  const word = identifierFrom(name);
  // These also name plain things, as in `code=DE` and `sort_key=price`.
  const isVague = SECRET_PARAMETER.test(word) || /(^|(?<!api|access|secret|private)_)key$/.test(word);
  const couldBeRandom = value.length >= MIN_RANDOM_CHARS && /\d/.test(value);
  return (isVague ? couldBeRandom || value.length >= 2 * MIN_TRACED_CHARS : isSecretName(name)) || holdsToken(value);
}

/** A token of a known make. Other random words in a path mostly name documents. */
export function isKnownToken(word: string): boolean {
  return KNOWN_TOKEN.test(word);
}

/** Puts a mark in the place of each word that looks like a token. */
export function maskTokens(text: string): string {
  return text.replace(LONG_WORD, (word) => (isToken(word) ? secretMark("token") : word));
}

/** Takes secrets out of the steps of one recording. Masking a masked step changes nothing. */
export class Masker {
  /** Once masked, a field stays so, also while its value is deleted again. */
  readonly #fields = new Map<string, { mark: string; value: string }>();
  /** A form may send its secret fields in the address. */
  readonly #parameters = new Set<string>();

  mask(step: SeenStep): SeenStep {
    const masked = { ...step, ...this.#maskValue(step) };
    for (const key of WORDED_KEYS) if (step[key]) masked[key] = this.#maskText(step[key]);
    for (const key of ["url", "frame"] as const) if (step[key]) masked[key] = this.maskUrl(step[key]);
    if (step.context) masked.context = step.context.map((text) => this.#maskText(text));
    return masked;
  }

  maskUrl(url: string): string {
    const masked = url
      .replace(/(?<=^\w+:\/\/)[^/?#]*@/, "")
      .replace(PARAMETER, (whole, name: string, value: string) => {
        const word = identifierFrom(name);
        const [plain = ""] = new URLSearchParams(`=${value}`).values();
        const named = isSecretName(name) || SECRET_PARAMETER.test(word) || this.#parameters.has(word);
        // The value may be an address with secrets of its own.
        const secret = named || holdsToken(plain) || this.maskUrl(plain) !== plain;
        return secret && !secretNameIn(value) ? `${name}=${secretMark(word || "token")}` : whole;
      });
    return this.#withoutMaskedValues(masked);
  }

  #maskValue(step: SeenStep): Partial<SeenStep> {
    const { value, field, name, label, role = "" } = step;
    if (!value || step.tag === "select" || VALUELESS_ROLES.includes(role)) return {};
    const key = fieldKeyOf(step);
    const names = [field, name, label, nameInSelector(step.selector)].flatMap((each) => each || []);
    const isMarked = secretNameIn(value) !== undefined;
    if (!isMarked && !this.#fields.has(key) && !names.some(isSecretName) && !holdsToken(value)) return {};
    if (field) this.#parameters.add(identifierFrom(field));
    if (isMarked) return {};
    const mark = secretMark(identifierFrom(names[0] ?? "") || "token");
    this.#fields.set(key, { mark, value });
    return { value: mark, masked: true };
  }

  #maskText(text: string): string {
    return maskTokens(this.#withoutMaskedValues(text));
  }

  #withoutMaskedValues(text: string): string {
    return [...this.#fields.values()]
      .filter(({ value }) => value.length >= MIN_TRACED_CHARS)
      .reduce((rest, { value, mark }) => rest.replaceAll(value, mark), text);
  }
}

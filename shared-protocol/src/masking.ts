import {
  fieldKeyOf,
  identifierFrom,
  namesOfField,
  type SeenStep,
  type Sequel,
  secretMark,
  secretNameIn,
} from "./recording.ts";
import {
  ADDRESS_LOGIN,
  holdsToken,
  isSecretName,
  maskTokens,
  SECRET_PARAMETER,
  type Secrecy,
  secrecyOf,
  secretWordIn,
} from "./secret-signs.ts";
import { maskSpokenSecrets } from "./spoken-secrets.ts";

const PARAMETER = /(?<=[?&#;])([^=&#?;]+)=([^&#]+)/g;
const WORDED_KEYS = ["name", "text", "label", "section", "href", "selector", "group"] as const;
const VALUELESS_ROLES = ["checkbox", "radio", "switch"];
/** A shorter value would be found in ordinary words. */
const MIN_TRACED_CHARS = 8;

interface MaskedField {
  mark: string;
  value: string;
  /** The most that it has held. */
  longest: string;
  secrecy: Secrecy;
}

/** A field stays masked while its value is deleted again. Only more text can clear a doubt, as after a commit's hash. */
function keptSecrecy(now: Secrecy, value: string, earlier: MaskedField | undefined): Secrecy {
  if (!earlier || now === "secret") return now;
  return earlier.secrecy === "doubtful" && value.startsWith(earlier.longest) ? now : earlier.secrecy;
}

/** Takes secrets out of the steps of one recording. Masking a masked step changes nothing. */
export class Masker {
  readonly #fields = new Map<string, MaskedField>();
  /** A form may send its secret fields in the address. */
  readonly #parameters = new Set<string>();
  /** Those of plain fields, which are no secrets in an address either. */
  readonly #plainValues = new Map<string, string>();
  readonly #isKnownSecret: (step: SeenStep) => boolean;

  /** `isKnownSecret` picks the steps whose value is secret whatever it looks like. */
  constructor(isKnownSecret: (step: SeenStep) => boolean = () => false) {
    this.#isKnownSecret = isKnownSecret;
  }

  mask(step: SeenStep): SeenStep {
    const masked = { ...step, ...this.#maskValue(step) };
    for (const key of WORDED_KEYS) if (step[key]) masked[key] = this.#maskText(step[key]);
    for (const key of ["url", "frame", "landed"] as const) if (step[key]) masked[key] = this.maskUrl(step[key]);
    for (const key of ["context", "pieces"] as const)
      if (step[key]) masked[key] = step[key].map((text) => this.#maskText(text));
    if (step.type !== "manual") return masked;
    for (const key of ["text", "value"] as const) if (masked[key]) masked[key] = this.#maskWords(masked[key]);
    return masked;
  }

  maskSequel({ write, message, ...rest }: Sequel): Sequel {
    const masked = write && { ...write, url: this.#maskText(write.url) };
    return { ...rest, write: masked, message: message && this.#maskText(message) };
  }

  maskUrl(url: string): string {
    const masked = url
      .replace(/(?<=^\w+:\/\/)[^/?#]*@/, "")
      .replace(PARAMETER, (whole, name: string, value: string) => {
        const word = identifierFrom(name);
        const [plain = ""] = new URLSearchParams(`=${value}`).values();
        if (this.#plainValues.get(word) === plain) return whole;
        const named = isSecretName(name) || SECRET_PARAMETER.test(word) || this.#parameters.has(word);
        // The value may be an address with secrets of its own.
        const secret = named || holdsToken(plain) || this.maskUrl(plain) !== plain || this.#holdsMaskedValue(plain);
        return secret && !secretNameIn(value) ? `${name}=${secretMark(word || "token")}` : whole;
      });
    return this.#withoutMaskedValues(masked);
  }

  #maskValue(step: SeenStep): Partial<SeenStep> {
    const { value, field, role = "" } = step;
    if (!value || step.type === "manual" || step.tag === "select" || VALUELESS_ROLES.includes(role)) return {};
    const parameter = identifierFrom(field ?? "");
    this.#plainValues.delete(parameter);
    if (secretNameIn(value) !== undefined) {
      if (field) this.#parameters.add(parameter);
      return {};
    }
    const key = fieldKeyOf(step);
    const names = namesOfField(step);
    const earlier = this.#fields.get(key);
    const secrecy = keptSecrecy(this.#isKnownSecret(step) ? "secret" : secrecyOf(names, value), value, earlier);
    if (secrecy === "plain") {
      this.#fields.delete(key);
      if (field) this.#plainValues.set(parameter, value);
      return {};
    }
    if (field) this.#parameters.add(parameter);
    const [name = ""] = names;
    const mark = secretMark((step.type === "dialog" && secretWordIn(name)) || identifierFrom(name) || "token");
    const longest = earlier && earlier.longest.length > value.length ? earlier.longest : value;
    this.#fields.set(key, { mark, value, longest, secrecy });
    return { value: mark, masked: true, doubtful: secrecy === "doubtful" || undefined };
  }

  #maskText(text: string): string {
    return maskTokens(this.#withoutMaskedValues(text).replace(ADDRESS_LOGIN, ""));
  }

  #maskWords(text: string): string {
    return maskSpokenSecrets(this.#maskText(text).replace(/\bhttps?:\/\/\S+/gi, (url) => this.maskUrl(url)));
  }

  #holdsMaskedValue(text: string): boolean {
    return this.#withoutMaskedValues(text) !== text;
  }

  #withoutMaskedValues(text: string): string {
    return [...this.#fields.values()]
      .filter(({ value }) => value.length >= MIN_TRACED_CHARS)
      .reduce((rest, { value, mark }) => rest.replaceAll(value, mark), text);
  }
}

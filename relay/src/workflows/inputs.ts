import { identifierFrom, type RecordedStep } from "@hermes-tabs/shared-protocol";
import { placeholder, type Workflow } from "./format.ts";

/** A shorter value is found in other words by chance. */
const MIN_TRACED_CHARS = 3;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The inputs of a workflow, as its steps come to need them. */
export class Inputs {
  readonly declared: Workflow["inputs"] = {};
  readonly #byValue = new Map<string, string>();
  /** The parts of addresses that a choice has led to. */
  readonly #chosenParts = new Set<string>();

  /** Gives the placeholder of a new input. */
  add(words: (string | undefined)[], value?: string): string {
    const stem = words.map((each) => identifierFrom(each ?? "")).find(Boolean) ?? "value";
    let name = stem;
    for (let count = 2; Object.hasOwn(this.declared, name); count++) name = `${stem}_${count}`;
    this.declared[name] = { default: value };
    if (value) this.#byValue.set(value.trim().toLowerCase(), placeholder(name));
    return placeholder(name);
  }

  /** The placeholder of the input that has this very value. */
  standingFor(text: string | undefined): string | undefined {
    return this.#byValue.get(text?.trim().toLowerCase() ?? "");
  }

  noteChosen({ href = "" }: RecordedStep): void {
    for (const part of href.split("/")) if (part) this.#chosenParts.add(part.toLowerCase());
  }

  /** Whether a part of a path would be another with other inputs. */
  shapes(part: string): boolean {
    const words = wordsIn(part).join(" ");
    const isSpelledIn = (value: string): boolean => {
      const spelled = wordsIn(value).join(" ");
      const [short, long] = spelled.length < words.length ? [spelled, words] : [words, spelled];
      return short.length >= MIN_TRACED_CHARS && (long.startsWith(short) || ` ${words} `.includes(` ${spelled} `));
    };
    return this.#chosenParts.has(encodeURI(part).toLowerCase()) || [...this.#byValue.keys()].some(isSpelledIn);
  }

  /** Puts `*` for each value of an input in a text, and for each word with a digit. */
  generalise(text: string): string {
    const values = [...this.#byValue.keys()].filter(({ length }) => length >= MIN_TRACED_CHARS);
    const inputWords = new Set(values.flatMap(wordsIn));
    const words = text.split(/\s+/);
    // The last word says what has happened.
    const varies = (word: string, index: number): boolean =>
      /\d|\{SECRET:/.test(word) || (index < words.length - 1 && wordsIn(word).some((each) => inputWords.has(each)));
    return words
      .map((word, index) => (varies(word, index) ? "*" : word))
      .join(" ")
      .replace(/\*( \*)+/g, "*");
  }
}

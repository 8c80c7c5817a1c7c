import { RE2JS } from "re2js";
import * as z from "zod";
import { rewriteTexts } from "../base/texts.ts";
import type { KeptState } from "./kept-state.ts";

const KEY = "typedSecrets";
const storedSchema = z.object({ values: z.array(z.string()) });
const REDACTED = "<redacted>";
/** A shorter secret is scrubbed only where it stands alone, or it would take refs and words apart. */
const MIN_UNBOUNDED_CHARS = 6;
const CUT_MARK = "…";
const COULD_BE_A_WORD = /^(.{1,5}|\p{L}\p{Ll}{5,13}|\p{Lu}{6,14})$/u;

/** One character as text, JSON, Markdown, HTML or an address may spell it. */
function spellingsOf(character: string): string {
  if (/[a-z0-9]/i.test(character)) return character;
  const bytes = [...new TextEncoder().encode(character)].map((byte) => `%(?:25)?${byte.toString(16).padStart(2, "0")}`);
  const spellings = [RE2JS.quote(character), RE2JS.quote(JSON.stringify(character).slice(1, -1)), bytes.join("")];
  if (/\s/.test(character)) spellings.push("\\+", " ");
  if (/[&<>"']/.test(character)) spellings.push("&#?\\w{2,4};");
  return `${character === "\\" ? "" : "\\\\{0,3}"}(?:${[...new Set(spellings)].join("|")})`;
}

/** Also matches what is left of it where a reply cuts a long text short. */
export function patternFor(secret: string): RegExp {
  const characters = [...secret].map(spellingsOf);
  if (characters.length < MIN_UNBOUNDED_CHARS) return new RegExp(`(?<!\\w|^tab )${characters.join("")}(?!\\w)`, "gi");
  const whole = characters.map((each, index) => (index < MIN_UNBOUNDED_CHARS ? each : `(?:${each}|(?=${CUT_MARK}))`));
  return new RegExp(whole.join(""), "gi");
}

function withoutMatches<Value extends object>(value: Value, patterns: [string, RegExp][]): Value {
  if (patterns.length === 0) return value;
  // The longest first, as one secret may begin with another.
  patterns.sort(([one], [other]) => other.length - one.length);
  return rewriteTexts(value, (text) => patterns.reduce((rest, [, each]) => rest.replace(each, REDACTED), text));
}

/** The secrets that sign-ins and replays have typed. They are scrubbed from replies until the browser closes. */
export class TypedSecrets {
  private readonly patterns: Map<string, RegExp>;

  constructor(private readonly state: KeptState) {
    const values = state.restore(KEY, storedSchema)?.values ?? [];
    this.patterns = new Map(values.map((value) => [value, patternFor(value)]));
  }

  /** Must have resolved before the page gets the secret. */
  async add(secret: string): Promise<void> {
    this.patterns.set(secret, patternFor(secret));
    await this.state.write(KEY, { values: [...this.patterns.keys()] });
  }

  scrub<Value extends object>(value: Value): Value {
    return withoutMatches(value, [...this.patterns]);
  }

  /** Spares a secret such as "order": the steps with that word would not replay, and their gaps would give it away. */
  scrubRecorded<Value extends object>(step: Value): Value {
    return withoutMatches(step, this.unmistakable());
  }

  /** Whether the text holds a secret that cannot be taken for a word. */
  isIn(text: string): boolean {
    return this.unmistakable().some(([secret]) => text.includes(secret));
  }

  private unmistakable(): [string, RegExp][] {
    return [...this.patterns].filter(([secret]) => !COULD_BE_A_WORD.test(secret));
  }
}

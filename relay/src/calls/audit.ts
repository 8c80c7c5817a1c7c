import { type Fate, isRecord, Masker, maskTokens, shorten, type ValidCall } from "@hermes-tabs/shared-protocol";
import { printable } from "../terminal.ts";
import { stepsOf } from "./steps.ts";

const MAX_STRING_CHARS = 80;
/** Far more than is shown, so that a secret is recognised although the cut goes through it. */
const MAX_SEARCHED_CHARS = 1_000;
const MAX_ITEMS = 100;
const MAX_DEPTH = 8;
/** Arguments that hold a file's contents. */
const CONTENTS = ["data"];

export interface AuditEntry {
  session: string;
  tool: string;
  arguments: unknown;
  origin?: string;
  /** `ok`, or an error code. */
  outcome: string;
  fate?: Fate;
  durationMs: number;
  browser?: string;
}

/** A copy of bounded size, with each key and each plain value replaced. */
function rewrite(
  value: unknown,
  change: { key(key: string): string; leaf(leaf: unknown, path: string[]): unknown },
  path: string[] = [],
): unknown {
  if (typeof value !== "object" || value === null) return change.leaf(value, path);
  if (path.length >= MAX_DEPTH) return "…";
  const entries = Object.entries(value).slice(0, MAX_ITEMS);
  const copies = entries.map(([key, item]) => [change.key(key), rewrite(item, change, [...path, key])] as const);
  return isRecord(value) ? Object.fromEntries(copies) : copies.map(([, item]) => item);
}

function withLengths(input: unknown, isHidden: (path: string[]) => boolean): unknown {
  return rewrite(input, {
    key: (key) => key,
    leaf: (leaf, path) => (isHidden(path) && typeof leaf !== "boolean" ? { length: String(leaf).length } : leaf),
  });
}

/** Arguments that were never understood may hold anything under any name, so only their shape is shown. */
export function shapeOf(input: unknown): unknown {
  return withLengths(input, () => true);
}

/** A call's arguments without file contents, and without typed text unless it went into plain fields. */
export function loggableInput(call: ValidCall, typedInPlainFields: boolean): unknown {
  const steps = stepsOf(call);
  if (steps) {
    const actions = steps.map((step) => ({ name: step.tool.name, input: loggableInput(step, typedInPlainFields) }));
    return { ...call.input, actions };
  }
  const hidden = typedInPlainFields ? CONTENTS : [...CONTENTS, ...call.tool.typed];
  return withLengths(call.input, (path) => path.some((key) => hidden.includes(key)));
}

/** An address may stand in any argument, such as a script, and may lack its scheme. */
function withoutAddressSecrets(text: string): string {
  return text
    .replace(/(?<=\/\/)[^\s/?#]+@|^[^\s/:@]+:[^\s/]+@/g, "<redacted>@")
    .replace(/[?#;].*/s, (parameters) => new Masker().maskUrl(parameters))
    .replace(/[/?#]\S+/g, maskTokens);
}

/** One JSON line for each tool call and each change of the settings. */
export class AuditLog {
  readonly #secrets: string[];
  readonly #writeLine: (line: string) => void;

  constructor(secrets: string[], writeLine: (line: string) => void) {
    this.#secrets = secrets;
    this.#writeLine = writeLine;
  }

  write({ session, tool, arguments: input, durationMs, ...rest }: AuditEntry): void {
    const clean = (text: string): string => this.#clean(text);
    const line = JSON.stringify({
      time: new Date().toISOString(),
      session: clean(session),
      tool: clean(tool),
      arguments: rewrite(input ?? {}, { key: clean, leaf: (leaf) => (typeof leaf === "string" ? clean(leaf) : leaf) }),
      origin: rest.origin === undefined ? null : clean(rest.origin),
      outcome: rest.outcome,
      input: rest.fate,
      durationMs: Math.round(durationMs),
      browser: rest.browser && clean(rest.browser),
    });
    this.#writeLine(printable(line));
  }

  /** Secrets go before the cut, which could otherwise leave most of one standing. */
  #clean(text: string): string {
    const redacted = this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, "<redacted>"), text);
    return shorten(withoutAddressSecrets(redacted.slice(0, MAX_SEARCHED_CHARS)), MAX_STRING_CHARS);
  }
}

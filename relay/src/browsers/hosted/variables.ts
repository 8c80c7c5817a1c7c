import { parseUrl, quote } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure } from "../../failure.ts";
import type { Config } from "../../home/config.ts";

/** Reads set-up variables by type. A bad one throws a `Failure` that names it. */
export class VariableReader {
  readonly #values: Config["env"];

  constructor(values: Config["env"]) {
    this.#values = values;
  }

  text(name: string): string | undefined {
    return this.#values[name];
  }

  flag(name: string, fallback: boolean): boolean {
    return this.#read(name, "true or false", (text) => z.stringbool().safeParse(text).data) ?? fallback;
  }

  seconds(name: string, { min, max }: { min: number; max: number }): number | undefined {
    const schema = z.coerce.number().min(min).max(max);
    return this.#read(name, `seconds from ${min} to ${max}`, (text) => schema.safeParse(text).data);
  }

  /** Without a last slash. */
  baseUrl(name: string): string | undefined {
    return this.#read(name, "an http: or https: address", (text) =>
      /^https?:\/\//i.test(text) ? parseUrl(text)?.href.replace(/\/+$/, "") : undefined,
    );
  }

  #read<Value>(name: string, expected: string, parse: (text: string) => Value | undefined): Value | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = parse(text);
    if (value === undefined) throw new Failure(`${name} is ${quote(text, 40)}. Set it to ${expected}, or unset it.`);
    return value;
  }
}

/** What holds for the sessions of every hosted backend. */
export function sessionOptions({ env }: Config): { idleMs: number; allowPasswords: boolean; records: boolean } {
  const variables = new VariableReader(env);
  return {
    idleMs: (variables.seconds("BROWSER_INACTIVITY_TIMEOUT", { min: 1, max: 604_800 }) ?? 120) * 1_000,
    allowPasswords: variables.flag("HERMES_TABS_ALLOW_PASSWORDS", false),
    records: variables.flag("HERMES_TABS_RECORD_SESSIONS", false),
  };
}

import { setTimeout as pause } from "node:timers/promises";
import { type OneTimeCode, parseTypedOrigin, quote, secretNameIn } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { commandLine } from "../installation.ts";
import type { Job } from "../jobs/job.ts";
import { codesFrom, parseSetupKey, unusedCodesFromMs } from "../secrets/one-time-codes.ts";
import { isNamed, markRefused, readSecrets, readValue, type SecretName } from "../secrets/store.ts";
import { movesOf, type Step } from "./format.ts";

/** A code with less time left than this might run out on its way. */
const CODE_MARGIN_MS = 3_000;

export function secretOf(step: Step): SecretName | undefined {
  if (step.type !== "input" && step.type !== "dialog") return undefined;
  const name = secretNameIn(step.value);
  return name === undefined ? undefined : { name, origin: parseTypedOrigin(step.origin ?? "") ?? "" };
}

function keyOf({ origin, name }: SecretName): string {
  return `${origin} ${name}`;
}

export function secretsNeededBy(steps: Step[]): SecretName[] {
  const needed = movesOf(steps).flatMap((step) => secretOf(step) ?? []);
  return [...new Map(needed.map((secret) => [keyOf(secret), secret])).values()];
}

export function commandToSet({ name, origin }: SecretName): string {
  const flags = ["--origin", origin || "ORIGIN"];
  return commandLine("secret", "set", ...(name.startsWith("-") ? [...flags, "--", name] : [name, ...flags]));
}

async function valueOfSecret(config: Config, needed: SecretName): Promise<string> {
  const { name, origin } = needed;
  if (!origin) throw new Failure(`The step with the secret ${quote(name)} has no "origin". Add it in workflow.json.`);
  const named = readSecrets(config.home).filter((each) => isNamed(each, name));
  const secret = named.find((each) => each.origin === origin);
  if (secret?.refused) {
    throw new Failure(
      `The site has turned the secret ${quote(name)} down, and more tries could lock the account. The user sets it anew with: ${commandToSet(needed)}`,
    );
  }
  if (secret) return readValue(config, secret);
  const elsewhere = named.length > 0 ? `, only for ${named.map((each) => each.origin).join(" and ")}` : "";
  throw new Failure(
    `The secret ${quote(name)} is not set for ${origin}${elsewhere}. The user sets it with: ${commandToSet(needed)}`,
  );
}

/** The secrets of one run. */
export class Secrets {
  readonly #values = new Map<string, string>();

  constructor(private readonly job: Job) {}

  /** One after the other, as a key store may ask for each. Those of a login are not needed while the person is signed in. */
  async readAhead(steps: Step[]): Promise<void> {
    for (const secret of secretsNeededBy(steps.filter(({ type }) => type !== "login"))) await this.#stored(secret);
  }

  /** For the setup key of one-time codes, this is a code that has not been used. */
  async valueOf(secret: SecretName): Promise<string> {
    const value = await this.#stored(secret);
    if (secret.name !== "totp") return value;
    const fromMs = unusedCodesFromMs.get(secret.origin) ?? 0;
    const codes = codesFrom(await parseSetupKey(value), Math.max(Date.now() + CODE_MARGIN_MS, fromMs), fromMs);
    const [{ digits, fromMs: dueMs, untilMs }] = codes as [OneTimeCode];
    unusedCodesFromMs.set(secret.origin, untilMs);
    const { signal } = this.job;
    await pause(Math.max(dueMs - Date.now(), 0), undefined, { signal }).catch(() => signal.throwIfAborted());
    return digits;
  }

  /** It is not tried again until it is set anew. */
  async noteRefused(secret: SecretName | undefined): Promise<void> {
    if (secret) await markRefused(this.job.config.home, secret);
  }

  async #stored(secret: SecretName): Promise<string> {
    const value = this.#values.get(keyOf(secret)) ?? (await valueOfSecret(this.job.config, secret));
    this.#values.set(keyOf(secret), value);
    return value;
  }
}

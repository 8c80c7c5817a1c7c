import { parseTypedOrigin, quote, secretNameIn } from "@hermes-tabs/shared-protocol";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { commandLine } from "../installation.ts";
import { isNamed, readSecrets, readValue, type SecretName } from "../secrets/store.ts";
import type { Step } from "./format.ts";

export function secretOf(step: Step): SecretName | undefined {
  if (step.type !== "input" && step.type !== "dialog") return undefined;
  const name = secretNameIn(step.value);
  return name === undefined ? undefined : { name, origin: parseTypedOrigin(step.origin ?? "") ?? "" };
}

function keyOf({ origin, name }: SecretName): string {
  return `${origin} ${name}`;
}

export function secretsNeededBy(steps: Step[]): SecretName[] {
  const needed = steps.flatMap((step) => secretOf(step) ?? []);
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
  if (secret) return readValue(config, secret);
  const elsewhere = named.length > 0 ? `, only for ${named.map((each) => each.origin).join(" and ")}` : "";
  throw new Failure(
    `The secret ${quote(name)} is not set for ${origin}${elsewhere}. The user sets it with: ${commandToSet(needed)}`,
  );
}

export type SecretValues = (secret: SecretName) => string;

/** Reads all that these steps need, one after the other, as a key store may ask for each. */
export async function readSecretsFor(steps: Step[], config: Config): Promise<SecretValues> {
  const values = new Map<string, string>();
  for (const secret of secretsNeededBy(steps)) values.set(keyOf(secret), await valueOfSecret(config, secret));
  return (secret) => values.get(keyOf(secret)) ?? "";
}

import { join } from "node:path";
import { parseTypedOrigin, quote, secretNameIn } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { readStored, updateStored } from "../home/stored.ts";
import { commandLine } from "../installation.ts";
import type { Step } from "./format.ts";

export interface SecretName {
  name: string;
  origin: string;
}

const secretSchema = z.object({
  name: z.string().trim().min(1),
  origin: z.string(),
  value: z.string().optional(),
  /** The relay's variable that holds the value instead. */
  env: z.string().optional(),
});
export type Secret = z.infer<typeof secretSchema>;
const fileSchema = z.object({ version: z.literal(1), secrets: z.array(secretSchema) });

function secretsPath(home: string): string {
  return join(home, "workflow-secrets.json");
}

export function readSecrets(home: string): Secret[] {
  return readStored(secretsPath(home), fileSchema)?.secrets ?? [];
}

export function changeSecrets(home: string, change: (secrets: Secret[]) => Secret[]): Promise<void> {
  return updateStored(secretsPath(home), fileSchema, (stored) => ({
    version: 1 as const,
    secrets: change(stored?.secrets ?? []),
  }));
}

/** Without an origin, any secret of that name. */
export function isNamed(secret: Secret, name: string, origin?: string): boolean {
  return secret.name.toLowerCase() === name.trim().toLowerCase() && secret.origin === (origin ?? secret.origin);
}

export function secretOf(step: Step): SecretName | undefined {
  if (step.type !== "input") return undefined;
  const name = secretNameIn(step.value);
  return name === undefined ? undefined : { name, origin: parseTypedOrigin(step.origin ?? "") ?? "" };
}

export function secretsNeededBy(steps: Step[]): SecretName[] {
  const needed = steps.flatMap((step) => secretOf(step) ?? []);
  return [...new Map(needed.map((secret) => [`${secret.origin} ${secret.name}`, secret])).values()];
}

export function commandToSet({ name, origin }: SecretName): string {
  const flags = ["--origin", origin || "ORIGIN"];
  return commandLine("secret", "set", ...(name.startsWith("-") ? [...flags, "--", name] : [name, ...flags]));
}

export function valueOfSecret({ home, env }: Config, needed: SecretName): string {
  const { name, origin } = needed;
  if (!origin) throw new Failure(`The step with the secret ${quote(name)} has no "origin". Add it in workflow.json.`);
  const named = readSecrets(home).filter((each) => isNamed(each, name));
  const secret = named.find((each) => each.origin === origin);
  const value = secret?.env ? env[secret.env] : secret?.value;
  if (value) return value;
  if (secret?.env) {
    throw new Failure(
      `The secret ${quote(name)} comes from ${secret.env}, which the relay does not have. Set it, then restart the relay.`,
    );
  }
  const elsewhere = named.length > 0 ? `, only for ${named.map((each) => each.origin).join(" and ")}` : "";
  throw new Failure(
    `The secret ${quote(name)} is not set for ${origin}${elsewhere}. The user sets it with: ${commandToSet(needed)}`,
  );
}

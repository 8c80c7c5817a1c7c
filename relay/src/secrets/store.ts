import { join } from "node:path";
import { quote } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { readStored, updateStored } from "../home/stored.ts";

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
  /** `sign_in` may use it without asking. */
  unattended: z.boolean().optional(),
  /** Its site has turned it down, so `sign_in` leaves it alone. */
  refused: z.boolean().optional(),
});
export type Secret = z.infer<typeof secretSchema>;
const fileSchema = z.object({ version: z.literal(1), secrets: z.array(secretSchema) });

function secretsPath(home: string): string {
  return join(home, "workflow-secrets.json");
}

export function readSecrets(home: string): Secret[] {
  return readStored(secretsPath(home), fileSchema)?.secrets ?? [];
}

function changeSecrets(home: string, change: (secrets: Secret[]) => Secret[]): Promise<void> {
  return updateStored(secretsPath(home), fileSchema, (stored) => ({
    version: 1 as const,
    secrets: change(stored?.secrets ?? []),
  }));
}

/** Without an origin, any secret of that name. */
export function isNamed(secret: Secret, name: string, origin?: string): boolean {
  return secret.name.toLowerCase() === name.trim().toLowerCase() && secret.origin === (origin ?? secret.origin);
}

export function readValue({ env }: Config, secret: Secret): string {
  const value = secret.env ? env[secret.env] : secret.value;
  if (value) return value;
  throw new Failure(
    `The secret ${quote(secret.name)} comes from ${secret.env}, which the relay does not have. Set it, then restart the relay.`,
  );
}

/** A new user name gives the origin's password another chance too. */
export function setSecret({ home }: Config, secret: Secret): Promise<void> {
  const isNewAccount = isNamed(secret, "username");
  return changeSecrets(home, (all) => [
    ...all
      .filter((each) => !isNamed(each, secret.name, secret.origin))
      .map((each) => (isNewAccount && each.origin === secret.origin ? { ...each, refused: undefined } : each)),
    secret,
  ]);
}

/** Gives how many there were. */
export async function removeSecrets({ home }: Config, name: string, origin: string | undefined): Promise<number> {
  let removed = 0;
  await changeSecrets(home, (all) => {
    const kept = all.filter((each) => !isNamed(each, name, origin));
    removed = all.length - kept.length;
    if (removed === 0) throw new Failure("There is no such secret. `secret list` shows them.");
    return kept;
  });
  return removed;
}

export function markRefused(home: string, { name, origin }: SecretName): Promise<void> {
  return changeSecrets(home, (all) =>
    all.map((each) => (isNamed(each, name, origin) ? { ...each, refused: true } : each)),
  );
}

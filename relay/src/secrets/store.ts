import { join } from "node:path";
import { quote } from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { Failure } from "../failure.ts";
import type { Config } from "../home/config.ts";
import { readStored, updateStored } from "../home/stored.ts";
import { say } from "../terminal.ts";
import { putInKeyStore, readFromKeyStore, removeFromKeyStore, wantsKeyStore } from "./key-store.ts";

export interface SecretName {
  name: string;
  origin: string;
}

const secretSchema = z.object({
  name: z.string().trim().min(1),
  origin: z.string(),
  /** Only where the system has no key store. */
  value: z.string().optional(),
  keyStoreId: z.string().optional(),
  /** The relay's variable that holds the value instead. */
  env: z.string().optional(),
  /** `sign_in` may use it without asking. */
  unattended: z.boolean().optional(),
  /** Its site has turned it down, so `sign_in` leaves it alone. */
  refused: z.boolean().optional(),
});
export type Secret = z.infer<typeof secretSchema>;
const fileSchema = z.object({ version: z.literal([1, 2]), secrets: z.array(secretSchema) });

export function secretsPath(home: string): string {
  return join(home, "workflow-secrets.json");
}

export function readSecrets(home: string): Secret[] {
  return readStored(secretsPath(home), fileSchema)?.secrets ?? [];
}

function changeSecrets(home: string, change: (secrets: Secret[]) => Secret[]): Promise<void> {
  return updateStored(secretsPath(home), fileSchema, (stored) => ({
    version: 2 as const,
    secrets: change(stored?.secrets ?? []),
  }));
}

/** Without an origin, any secret of that name. */
export function isNamed(secret: Secret, name: string, origin?: string): boolean {
  return secret.name.toLowerCase() === name.trim().toLowerCase() && secret.origin === (origin ?? secret.origin);
}

export async function readValue({ env }: Config, secret: Secret): Promise<string> {
  const value = secret.keyStoreId ? await readFromKeyStore(secret.keyStoreId) : env[secret.env ?? ""] || secret.value;
  if (value) return value;
  const cause = secret.env
    ? `comes from ${secret.env}, which the relay does not have. Set it, then restart the relay.`
    : "is no longer in the system's key store. Set it again.";
  throw new Failure(`The secret ${quote(secret.name)} ${cause}`);
}

/** The secret as the file is to hold it: without its value, if the key store takes that. */
async function putAway({ env }: Config, secret: Secret): Promise<Secret> {
  const { name, origin, value } = secret;
  const keyStoreId = value && wantsKeyStore(env) ? await putInKeyStore(`${name} for ${origin}`, value) : undefined;
  return keyStoreId ? { ...secret, value: undefined, keyStoreId } : secret;
}

/** Changes the file, then drops from the key store what no secret points to, `added` too if the change failed. */
async function replaceSecrets(home: string, change: (secrets: Secret[]) => Secret[], added?: Secret): Promise<void> {
  let before: Secret[] = [];
  let after: Secret[] = [];
  try {
    await changeSecrets(home, (all) => {
      before = all;
      after = change(all);
      return after;
    });
  } catch (error) {
    if (added?.keyStoreId) await removeFromKeyStore(added.keyStoreId);
    throw error;
  }
  for (const { keyStoreId } of added ? [...before, added] : before) {
    if (!keyStoreId || after.some((each) => each.keyStoreId === keyStoreId)) continue;
    if (!(await removeFromKeyStore(keyStoreId)))
      say(`The system's key store cannot be reached, and still holds ${quote(keyStoreId)}. Delete that there.`);
  }
}

/** Gives the secret as it is stored. A new user name gives the origin's password another chance too. */
export async function setSecret(config: Config, given: Secret): Promise<Secret> {
  const secret = await putAway(config, given);
  const isNewAccount = isNamed(secret, "username");
  const withSecret = (all: Secret[]): Secret[] => [
    ...all
      .filter((each) => !isNamed(each, secret.name, secret.origin))
      .map((each) => (isNewAccount && each.origin === secret.origin ? { ...each, refused: undefined } : each)),
    secret,
  ];
  await replaceSecrets(config.home, withSecret, secret);
  return secret;
}

/** Moves the values that the file holds, such as those of an earlier release, where there is a key store. */
export async function moveToKeyStore(config: Config): Promise<void> {
  for (const secret of readSecrets(config.home).filter(({ value }) => value)) {
    const moved = await putAway(config, secret);
    if (!moved.keyStoreId) continue;
    // It may have been set anew meanwhile.
    const move = (each: Secret): Secret =>
      isNamed(each, secret.name, secret.origin) && each.value === secret.value
        ? { ...each, value: undefined, keyStoreId: moved.keyStoreId }
        : each;
    await replaceSecrets(config.home, (all) => all.map(move), moved);
  }
}

/** Gives how many there were. */
export async function removeSecrets({ home }: Config, name: string, origin: string | undefined): Promise<number> {
  let removed = 0;
  await replaceSecrets(home, (all) => {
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

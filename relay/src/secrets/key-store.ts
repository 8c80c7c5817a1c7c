import { randomUUID } from "node:crypto";
import { messageOf } from "@hermes-tabs/shared-protocol";
import type { AsyncEntry } from "@napi-rs/keyring";
import { Failure } from "../failure.ts";
import type { Variables } from "../home/config.ts";

const SERVICE = "hermes-tabs";
/** A locked key store waits for its person. */
const UNLOCK_LIMIT_MS = 30_000;

export function wantsKeyStore(env: Variables): boolean {
  const wanted = env.HERMES_TABS_SECRET_STORE?.toLowerCase() ?? "system";
  if (wanted === "system" || wanted === "file") return wanted === "system";
  throw new Failure("HERMES_TABS_SECRET_STORE is neither system nor file. Set it to one of them.");
}

async function withEntry<Value>(id: string, use: (entry: AsyncEntry) => Promise<Value>): Promise<Value> {
  const keyring = await import("@napi-rs/keyring");
  // Linux's other store, the kernel's, forgets everything at a restart.
  const entry = new keyring.AsyncEntry(SERVICE, id, { linux: { store: "secret-service" } });
  const limit = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("it stayed locked")), UNLOCK_LIMIT_MS).unref();
  });
  return Promise.race([use(entry), limit]);
}

/** Gives the id of a new entry, or undefined where the system has no key store that takes the value. */
export async function putInKeyStore(label: string, value: string): Promise<string | undefined> {
  const id = `${label} ${randomUUID()}`;
  const putAndRead = async (entry: AsyncEntry): Promise<string | null> => {
    await entry.setPassword(value);
    return entry.getPassword();
  };
  const stored = await withEntry(id, putAndRead).catch(() => undefined);
  return stored === value ? id : undefined;
}

/** Undefined if the entry is gone. */
export function readFromKeyStore(id: string): Promise<string | undefined> {
  return withEntry(id, async (entry) => (await entry.getPassword()) ?? undefined).catch((error: unknown) => {
    throw new Failure(
      `The system's key store cannot be read (${messageOf(error)}). Unlock it. For a relay that runs without a desktop, set the secret again with HERMES_TABS_SECRET_STORE=file.`,
    );
  });
}

/** False if the key store cannot be reached. */
export function removeFromKeyStore(id: string): Promise<boolean> {
  return withEntry(id, (entry) => entry.deleteCredential()).then(
    () => true,
    () => false,
  );
}

import {
  DEFAULT_RELAY_ADDRESS,
  MAX_BROWSER_NAME_CHARS,
  openSecret,
  type PairingFile,
  pairingFileSchema,
  readPairingCode,
  secretFromCode,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { takeTurns } from "../host/in-turn.ts";
import { parseRelayAddress } from "../relay-address.ts";
import { say } from "../words.ts";

const storedSchema = z.object({
  version: z.literal(1),
  browserId: z.string(),
  name: z.string().optional(),
  entered: z.object({ address: z.string(), secret: z.string(), code: z.string().optional() }).optional(),
});
type Stored = z.infer<typeof storedSchema>;

/** Which relay to dial, and as whom. */
export interface Pairing {
  address: string;
  secret: string | undefined;
  /** The secret is only the stand-in for this code. */
  code: string | undefined;
  browserId: string;
  name: string;
  launched: boolean;
  entered: boolean;
  welcome: PairingFile["welcome"];
}

async function save(pairing: Stored): Promise<Stored> {
  await chrome.storage.local.set({ pairing });
  return pairing;
}

const inTurn = takeTurns();

/** In turns, or the first run's readers would each make an id, and the link might not use the one that is kept. */
function readStored(): Promise<Stored> {
  return inTurn(async () => {
    const { pairing } = await chrome.storage.local.get("pairing");
    return storedSchema.safeParse(pairing).data ?? save({ version: 1, browserId: crypto.randomUUID() });
  });
}

/** Read at every dial, because the relay rewrites the file when its port or secret changes. */
async function readFile(): Promise<PairingFile | undefined> {
  try {
    return pairingFileSchema.parse(await (await fetch(chrome.runtime.getURL("pairing.json"))).json());
  } catch {
    return undefined;
  }
}

function browserBrand(): string {
  const { userAgentData } = navigator as { userAgentData?: { brands: { brand: string }[] } };
  const brand = userAgentData?.brands.find(({ brand }) => !/chromium|brand/i.test(brand))?.brand ?? "chromium";
  return brand.toLowerCase().replace(/^(google|microsoft) /, "");
}

export async function readPairing(): Promise<Pairing> {
  const [{ browserId, name, entered }, file] = await Promise.all([readStored(), readFile()]);
  const launched = file?.launched ?? false;
  return {
    address: (entered ?? file)?.address ?? DEFAULT_RELAY_ADDRESS,
    secret: (entered ?? file)?.secret,
    code: entered?.code,
    browserId,
    name: name ?? (launched ? "launched" : browserBrand()),
    launched,
    entered: entered !== undefined,
    welcome: file?.welcome,
  };
}

/** With neither code nor secret, the present one stays. Throws a message for the person. */
export async function enterPairing(typed: Record<"address" | "code" | "secret" | "name", string>): Promise<void> {
  const [stored, present] = await Promise.all([readStored(), readPairing()]);
  const address = parseRelayAddress(typed.address.trim() || DEFAULT_RELAY_ADDRESS);
  const code = readPairingCode(typed.code);
  if (typed.code.trim() && !code) throw new Error(say("badCode"));
  const secret = code ? await secretFromCode(code) : typed.secret.trim() || present.secret;
  if (!address) throw new Error(say("badAddress"));
  if (!secret) throw new Error(say("missingSecret"));
  const unchanged = address === present.address && secret === present.secret;
  await save({
    ...stored,
    name: typed.name.trim().slice(0, MAX_BROWSER_NAME_CHARS) || undefined,
    entered: unchanged ? stored.entered : { address, secret, code: secret === present.secret ? present.code : code },
  });
}

/** Puts the lasting secret in the place of the code that the relay has accepted. */
export async function keepSecret({ address, code }: Pairing, sealedSecret: string): Promise<void> {
  if (code) await save({ ...(await readStored()), entered: { address, secret: await openSecret(code, sealedSecret) } });
}

export async function forgetEnteredPairing(): Promise<void> {
  await save({ ...(await readStored()), entered: undefined });
}

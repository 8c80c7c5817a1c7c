import * as z from "zod";
import { faultSchema } from "./faults.ts";
import { journalEntrySchema, journalIdSchema } from "./journal/entry.ts";
import { MAX_BROWSER_NAME_CHARS } from "./limits.ts";
import { pdfAnswerSchema, pdfJobSchema } from "./pdf.ts";
import { seenStepSchema, sequelSchema } from "./recording.ts";
import { toolCallSchema, toolReplySchema } from "./reply.ts";
import { settingsViewSchema } from "./settings.ts";

/** Rises only when one side can no longer understand the other. New messages and keys do not raise it. */
export const WIRE_VERSION = 1;
export const DEFAULT_PORT = 8766;
export const DEFAULT_RELAY_ADDRESS = `ws://127.0.0.1:${DEFAULT_PORT}/ext`;

/** The extension pings this often, which also keeps its worker alive. */
export const PING_INTERVAL_MS = 2_000;
/** Either side gives up a link on which it has heard nothing for this long. */
export const SILENCE_LIMIT_MS = 10_000;

export const CLOSE_CODES = { badMessage: 4000, wrongSecret: 4001, wrongVersion: 4002, replaced: 4003 } as const;

/** `pairing.json`, which the relay writes into its copy of the extension. */
export const pairingFileSchema = z.object({
  version: z.literal(1),
  address: z.string(),
  secret: z.string(),
  /** This copy is loaded by a browser that the relay launched. */
  launched: z.boolean().optional(),
  /** For such a browser's first page: the command that sets up each client, and one to practise with. */
  welcome: z.object({ setUps: z.record(z.string(), z.string()), practice: z.string() }).optional(),
});
export type PairingFile = z.infer<typeof pairingFileSchema>;

export const MAX_PICTURES_PER_REQUEST = 100;

/** What the relay may ask of a browser. */
export const REQUESTS = {
  call: { params: toolCallSchema, result: toolReplySchema },
  readSettings: { params: z.object({}), result: settingsViewSchema },
  changeSettings: { params: z.object({ change: z.unknown() }), result: settingsViewSchema },
  /** Answered when the recording has ended; its steps come as events. */
  record: { params: z.object({ agentToo: z.boolean() }), result: z.object({}) },
  stopRecording: { params: z.object({}), result: z.object({}) },
  readFaults: { params: z.object({}), result: z.object({ userAgent: z.string(), faults: z.array(faultSchema) }) },
  readJournal: {
    params: z.object({ session: z.string().optional(), sinceMs: z.number().optional() }),
    result: z.object({ entries: z.array(journalEntrySchema) }),
  },
  /** Base64 of JPEG files, by the ids of their entries. */
  readJournalPictures: {
    params: z.object({ ids: z.array(journalIdSchema).max(MAX_PICTURES_PER_REQUEST) }),
    result: z.object({ pictures: z.record(z.string(), z.base64()) }),
  },
  reload: { params: z.object({}), result: z.object({}) },
} as const;
export type RequestMethod = keyof typeof REQUESTS;
export type RequestParams<Method extends RequestMethod> = z.infer<(typeof REQUESTS)[Method]["params"]>;
export type RequestResult<Method extends RequestMethod> = z.infer<(typeof REQUESTS)[Method]["result"]>;

/** What a browser tells the relay unasked. */
export const browserEventSchema = z.discriminatedUnion("kind", [
  /** The person is being asked; `change` is the settings change that would answer yes. */
  z.object({ kind: z.literal("question"), origin: z.string(), change: z.record(z.string(), z.unknown()) }),
  /** The person changed the settings in the browser. */
  z.object({ kind: z.literal("settings"), change: z.record(z.string(), z.unknown()) }),
  /** The person has paused all agents, or let them go on. */
  z.object({ kind: z.literal("pause"), isOn: z.boolean() }),
  /** A recording has begun, with the active tab on this address. */
  z.object({ kind: z.literal("recording"), url: z.string() }),
  z.object({ kind: z.literal("step"), step: seenStepSchema }),
  z.object({ kind: z.literal("sequel"), sequel: sequelSchema }),
]);
export type BrowserEvent = z.infer<typeof browserEventSchema>;

const nonce = z.string().min(32).max(128);
const failure = z.object({ kind: z.enum(["invalid", "declined", "unsupported", "failed"]), message: z.string() });
export type RequestFailure = z.infer<typeof failure>;

export const extensionMessageSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("hello"),
    wire: z.number(),
    version: z.string().max(40),
    browserId: z.string().min(1).max(80),
    name: z.string().max(MAX_BROWSER_NAME_CHARS),
    launched: z.boolean(),
    nonce,
  }),
  z.object({ type: z.literal("proof"), proof: z.string() }),
  z.object({ type: z.literal("result"), id: z.number(), result: z.unknown() }),
  z.object({ type: z.literal("failure"), id: z.number(), failure }),
  z.object({ type: z.literal("event"), event: browserEventSchema }),
  z.object({ type: z.literal("ping") }),
  z.object({ type: z.literal("pdfJob"), id: z.number(), job: pdfJobSchema }),
  z.object({ type: z.literal("pdfCancel"), id: z.number() }),
]);
export type ExtensionMessage = z.infer<typeof extensionMessageSchema>;

export const relayMessageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("challenge"), wire: z.number(), version: z.string(), nonce }),
  z.object({
    type: z.literal("welcome"),
    proof: z.string(),
    /** Where the relay listens, which differs from the dialled address behind a proxy. No tab may go there. */
    ownOrigins: z.array(z.string()),
    readsPdfs: z.boolean().optional(),
    /** For a browser that has proven a pairing code. */
    sealedSecret: z.string().optional(),
  }),
  z.object({ type: z.literal("request"), id: z.number(), method: z.string(), params: z.unknown() }),
  z.object({ type: z.literal("cancel"), id: z.number() }),
  z.object({ type: z.literal("pong") }),
  /** Without an answer, the relay's reader has failed. */
  z.object({ type: z.literal("pdfAnswer"), id: z.number(), answer: pdfAnswerSchema.optional() }),
]);
export type RelayMessage = z.infer<typeof relayMessageSchema>;

/** Undefined for anything that is no known message; after the handshake it is ignored, as a newer peer may send it. */
export function parseMessage<Message>(schema: z.ZodType<Message>, text: string): Message | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

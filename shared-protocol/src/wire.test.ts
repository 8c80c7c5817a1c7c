import fc from "fast-check";
import { expect, test } from "vitest";
import { prove, verifyProof } from "./handshake.ts";
import { extensionMessageSchema, parseMessage, relayMessageSchema } from "./wire.ts";

const RUNS = { seed: 8766, numRuns: 300 };
const nonce = fc.string({ minLength: 32, maxLength: 128 });
const id = fc.nat();
const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
const message = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

const SIDES = {
  extension: {
    schema: extensionMessageSchema,
    messages: fc.oneof(
      message("hello", {
        wire: id,
        version: fc.string(),
        browserId: nonce.map((text) => text.slice(0, 80)),
        name: fc.string(),
        launched: fc.boolean(),
        nonce,
      }),
      message("proof", { proof: fc.string() }),
      message("result", { id, result: json }),
      message("ping"),
    ),
  },
  relay: {
    schema: relayMessageSchema,
    messages: fc.oneof(
      message("challenge", { wire: id, version: fc.string(), nonce }),
      message("welcome", { proof: fc.string(), ownOrigins: fc.array(fc.webUrl()) }),
      message("request", { id, method: fc.string(), params: json }),
      message("cancel", { id }),
      message("pong"),
    ),
  },
};

for (const [side, { schema, messages }] of Object.entries(SIDES)) {
  test(`a message of the ${side} survives the wire, with or without the keys of a later release`, () => {
    const property = fc.property(messages, json, (sent, later) => {
      expect(parseMessage(schema, JSON.stringify({ ...sent, later }))).toEqual(sent);
    });
    fc.assert(property, RUNS);
  });

  test(`a message of the ${side} that is cut short, or of an unknown type, is no message`, () => {
    const property = fc.property(messages, id, json, (sent, cut, type) => {
      const text = JSON.stringify(sent);
      expect(parseMessage(schema, text.slice(0, cut % text.length))).toBeUndefined();
      expect(parseMessage(schema, JSON.stringify({ ...sent, type: `x${JSON.stringify(type)}` }))).toBeUndefined();
    });
    fc.assert(property, RUNS);
  });

  test(`other text is no message of the ${side}`, () => {
    const property = fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json()), (text) => {
      expect(parseMessage(schema, text)).toBeUndefined();
    });
    fc.assert(property, RUNS);
  });
}

test("a proof holds for its own secret and claim alone", async () => {
  const claims = fc.record({
    role: fc.constantFrom("extension", "relay"),
    browserId: fc.string(),
    extensionNonce: nonce,
    relayNonce: nonce,
  });
  const keys = fc.constantFrom("role", "browserId", "extensionNonce", "relayNonce");
  const property = fc.asyncProperty(nonce, claims, keys, async (secret, claim, key) => {
    const proof = await prove(secret, claim);
    expect(await verifyProof(secret, claim, proof)).toBe(true);
    expect(await verifyProof(`${secret}x`, claim, proof)).toBe(false);
    expect(await verifyProof(secret, { ...claim, [key]: `${claim[key]}x` }, proof)).toBe(false);
  });
  await fc.assert(property, { ...RUNS, numRuns: 50 });
});

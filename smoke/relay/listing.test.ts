import { countTokens } from "gpt-tokenizer";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Agent, Relay } from "../harness/index.ts";

const ONLY_LOOK = ["read_page", "find", "get_page_text", "inspect", "wait_for"];

let relay: Relay;
beforeAll(async () => {
  relay = await Relay.start();
});
afterAll(() => relay.close());

async function list(tools: string) {
  const agent = await Agent.connect(relay, { tools });
  return agent.listTools().finally(() => agent.client.close());
}

function partsOf(schema: unknown): Record<string, unknown>[] {
  if (typeof schema !== "object" || schema === null) return [];
  return [schema as Record<string, unknown>, ...Object.values(schema).flatMap(partsOf)];
}

test("the core list stays under 2,800 tokens", async () => {
  expect(countTokens(JSON.stringify(await list("core")))).toBeLessThan(2_800);
});

test.each(["full", "hermes", "by-id"])("every client can take the schemas of the %s set", async (set) => {
  for (const { name, inputSchema } of await list(set)) {
    expect(Buffer.byteLength(JSON.stringify(inputSchema)), name).toBeLessThan(4_000);
    expect(
      ["anyOf", "oneOf", "allOf"].filter((keyword) => keyword in inputSchema),
      name,
    ).toEqual([]);
    expect(
      partsOf(inputSchema).filter(({ type, items }) => [type].flat().includes("array") && !items),
      name,
    ).toEqual([]);
    expect(
      partsOf(inputSchema).filter((part) => part.type === "object" && !part.properties && !part.additionalProperties),
      name,
    ).toEqual([]);
  }
});

test.each(["full", "hermes", "by-id"])(
  "nothing in the %s set that can act invites a client to resend it",
  async (set) => {
    const resent = (await list(set)).filter(
      ({ annotations }) => annotations?.readOnlyHint || annotations?.idempotentHint,
    );
    expect(ONLY_LOOK).toEqual(expect.arrayContaining(resent.map(({ name }) => name)));
  },
);

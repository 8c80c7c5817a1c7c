import { setTimeout as sleep } from "node:timers/promises";
import { phraseFinder } from "@hermes-tabs/engine";
import {
  type find,
  type getPageText,
  type InputOf,
  MAX_IMAGE_SIDE_PX,
  type PageFacts,
  type pageFacts,
  quote,
  type readPage,
  ToolError,
  type ToolReply,
  type waitFor,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import { holdsValues, outlineOf, type SnapshotNode } from "./outline.ts";
import { unsupported } from "./rules.ts";
import type { Turn } from "./turn.ts";

/** Where a PNG file gives its width, and then its height. */
const PNG_SIZE_AT = 16;
const MAX_FOUND = 20;
const POLL_MS = 250;
const LONGEST_WAIT_SECONDS = 45;

const imagesSchema = z.object({
  images: z.array(
    z.object({ src: z.string(), alt: z.string().catch(""), width: z.number().catch(0), height: z.number().catch(0) }),
  ),
});

/** Refuses arguments that would otherwise be ignored. */
export function refuseArguments<Input extends object>(input: Input, ...names: (keyof Input & string)[]): void {
  const given = names.find((name) => input[name] !== undefined && input[name] !== false);
  if (given) throw unsupported(`Using ${quote(given)}`);
}

function wordsOf({ name, text }: SnapshotNode): string {
  return [name, text].filter(Boolean).join(" ");
}

/** The nodes that hold any word of the query, those with the most first. */
function matching(nodes: SnapshotNode[], query: string): SnapshotNode[] {
  const words = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const scored = nodes.map((node) => {
    const said = `${node.role} ${wordsOf(node)}`.toLowerCase();
    return { node: { ...node, depth: 0 }, score: words.filter((word) => said.includes(word)).length };
  });
  return scored
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score)
    .map(({ node }) => node);
}

async function paged(
  turn: Turn,
  { cursor, max_chars }: { cursor?: string; max_chars?: number },
  choose: (nodes: SnapshotNode[]) => SnapshotNode[],
): Promise<ToolReply> {
  if (!cursor) return turn.reply(turn.tab.pager.first(outlineOf(choose((await turn.view()).nodes)), max_chars));
  await turn.enter();
  return turn.reply(turn.tab.pager.next(cursor, max_chars));
}

export function outlinePage(turn: Turn, input: InputOf<typeof readPage>): Promise<ToolReply> {
  refuseArguments(input, "ref_id", "selector");
  if (input.filter === "viewport") throw unsupported('The filter "viewport"');
  return paged(turn, input, (nodes) =>
    nodes.filter(({ ref, depth }) => (ref || input.filter !== "interactive") && depth < (input.depth ?? Infinity)),
  );
}

/** Quoted lines of the whole page: the snapshot has too little structure for Markdown or a main content. */
export function pageText(turn: Turn, input: InputOf<typeof getPageText>): Promise<ToolReply> {
  refuseArguments(input, "ref_id", "selector");
  return paged(turn, input, (nodes) => {
    const texts = nodes
      .filter((node) => wordsOf(node) && !node.role.startsWith("/"))
      .map((node) => ({ depth: 0, role: "text", states: [], text: wordsOf(node) }));
    return input.query ? matching(texts, input.query) : texts;
  });
}

export async function findElements(turn: Turn, { query }: InputOf<typeof find>): Promise<ToolReply> {
  const found = matching(
    (await turn.view()).nodes.filter(({ ref }) => ref),
    query,
  ).slice(0, MAX_FOUND);
  return turn.reply(outlineOf(found).join("\n") || "No control matches. Use read_page.");
}

export async function waitUntil(turn: Turn, input: InputOf<typeof waitFor>): Promise<ToolReply> {
  refuseArguments(input, "ref", "selector", "ref_id");
  const seconds = Math.min(input.timeout ?? 10, LONGEST_WAIT_SECONDS);
  const { signal } = turn.context;
  for (const endMs = Date.now() + seconds * 1_000; ; await sleep(POLL_MS, undefined, { signal })) {
    const { url, nodes } = await turn.view();
    const isShown = (text: string): boolean => nodes.map(wordsOf).some(phraseFinder([text]));
    const came = !input.text || [input.text].flat().some(isShown);
    const went = !input.text_gone || ![input.text_gone].flat().every(isShown);
    if (came && went && url.includes(input.url ?? "")) return turn.reply("The page is as you waited for.");
    if (Date.now() >= endMs) {
      throw new ToolError("timeout", { cause: `That did not happen in ${seconds} s.`, next: "Read the page." });
    }
  }
}

export async function screenshot(turn: Turn, fullPage: boolean): Promise<ToolReply> {
  const { client, rules, signal } = turn.context;
  // On a page that cannot be inspected, any field may be a secret one.
  const mayShowSecret = (await turn.enter())?.secretsFilled ?? holdsValues((await turn.tab.snapshot(signal)).nodes);
  if (mayShowSecret && !rules.allowsSecrets) {
    throw unsupported("Hiding the value of a secret field in a screenshot");
  }
  const png = await client.bytes(turn.tab.request("GET", "/screenshot", { fullPage }, signal));
  const sidePx = fullPage ? Math.max(png.readUInt32BE(PNG_SIZE_AT), png.readUInt32BE(PNG_SIZE_AT + 4)) : 0;
  if (sidePx > MAX_IMAGE_SIDE_PX) {
    throw new ToolError("too_large", {
      cause: `The page is ${sidePx} px long, and Camofox cannot scale a picture down.`,
      next: "Scroll, and take one view at a time.",
    });
  }
  return turn.reply("Took a screenshot.", { images: [{ mimeType: "image/png", data: png.toString("base64") }] });
}

export async function tellFacts(turn: Turn, { about }: InputOf<typeof pageFacts>): Promise<ToolReply> {
  const { client, signal } = turn.context;
  const inspection = await turn.enter();
  const facts: { [About in keyof PageFacts]: () => Promise<PageFacts[About]> } = {
    structure: async () => ({ frames: [{ id: turn.tab.remoteId, url: turn.url, depth: 0, outOfProcess: false }] }),
    images: () => client.json(turn.tab.request("GET", "/images", {}, signal), imagesSchema),
    position: async () => ({ position: inspection && { x: inspection.x, y: inspection.y } }),
  };
  return turn.reply("", { data: await facts[about]() });
}

import { phraseFinder } from "@hermes-tabs/engine";
import {
  advise,
  type find,
  type getPageText,
  type InputOf,
  type PageFacts,
  type pageFacts,
  quote,
  type Result,
  type readPage,
  ToolError,
  type waitFor,
} from "@hermes-tabs/shared-protocol";
import * as z from "zod";
import type { Access } from "./access.ts";
import { unsupported } from "./client.ts";
import { holdsValues, type SnapshotNode } from "./outline.ts";

/** Where a PNG file gives its width, and then its height. */
const PNG_SIZE_AT = 16;
/** No coordinate is read from these pictures, so one that a model shrinks a little still serves. */
const MAX_PAGE_SIDE_PX = 2_000;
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

export function textsOf(nodes: SnapshotNode[]): string[] {
  return nodes.filter((node) => wordsOf(node) && !node.role.startsWith("/")).map(wordsOf);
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
  access: Access,
  { cursor, max_chars }: { cursor?: string; max_chars?: number },
  choose: (nodes: SnapshotNode[]) => SnapshotNode[],
): Promise<Result> {
  if (cursor) await access.enter();
  const { pager } = access;
  const lines = await (cursor
    ? pager.next(cursor, max_chars)
    : pager.first(access.outlineOf(choose((await access.view()).nodes)), max_chars));
  return access.result(lines.length > 0 ? lines : ["(nothing to show)"]);
}

export function outlinePage(access: Access, input: InputOf<typeof readPage>): Promise<Result> {
  refuseArguments(input, "ref_id", "target", "selector");
  if (input.filter === "viewport") throw unsupported('The filter "viewport"');
  return paged(access, input, (nodes) =>
    nodes.filter(({ ref, depth }) => (ref || input.filter !== "interactive") && depth < (input.depth ?? Infinity)),
  );
}

/** Quoted lines of the whole page: the snapshot has too little structure for Markdown or a main content. */
export function pageText(access: Access, input: InputOf<typeof getPageText>): Promise<Result> {
  refuseArguments(input, "ref_id", "target", "selector", "page", "image", "download");
  return paged(access, input, (nodes) => {
    const texts = textsOf(nodes).map((text) => ({ depth: 0, role: "text", states: [], text }));
    return input.query ? matching(texts, input.query) : texts;
  });
}

export async function findElements(access: Access, { query }: InputOf<typeof find>): Promise<Result> {
  const found = matching(
    (await access.view()).nodes.filter(({ ref }) => ref),
    query,
  ).slice(0, MAX_FOUND);
  return access.result(found.length > 0 ? access.outlineOf(found) : [advise`No control matches. Use ${"read_page"}.`]);
}

export async function waitUntil(access: Access, input: InputOf<typeof waitFor>): Promise<Result> {
  refuseArguments(input, "ref", "target", "selector", "ref_id");
  const seconds = Math.min(input.timeout ?? 10, LONGEST_WAIT_SECONDS);
  const retrying = { waitsFor: "the page", limitMs: seconds * 1_000, pauseMs: POLL_MS };
  const met = await access.context.step.call.progress.retry(retrying, async () => {
    const { url, nodes } = await access.view();
    const isShown = (text: string): boolean => nodes.map(wordsOf).some(phraseFinder([text]));
    const came = !input.text || [input.text].flat().some(isShown);
    const went = !input.text_gone || ![input.text_gone].flat().every(isShown);
    return (came && went && url.includes(input.url ?? "")) || undefined;
  });
  if (met) return access.result(["The page is as you waited for."]);
  throw new ToolError("timeout", { cause: `That did not happen in ${seconds} s.`, next: "Read the page." });
}

export async function takePng(access: Access, fullPage: boolean): Promise<Buffer> {
  const { signal, context } = access;
  // On a page that cannot be inspected, any field may be a secret one.
  const mayShowSecret = (await access.enter())?.secretsFilled ?? holdsValues((await access.tab.snapshot(signal)).nodes);
  if (mayShowSecret && !access.allowsSecrets) {
    throw unsupported("Hiding the value of a secret field in a screenshot");
  }
  return context.client.bytes(access.tab.request("GET", "/screenshot", { fullPage }, signal));
}

export async function screenshot(access: Access, fullPage: boolean): Promise<Result> {
  const png = await takePng(access, fullPage);
  const sidePx = fullPage ? Math.max(png.readUInt32BE(PNG_SIZE_AT), png.readUInt32BE(PNG_SIZE_AT + 4)) : 0;
  if (sidePx > MAX_PAGE_SIDE_PX) {
    throw new ToolError("too_large", {
      cause: `The page is ${sidePx} px long, and Camofox cannot scale a picture down.`,
      next: "Scroll, and take one view at a time.",
    });
  }
  return access.result(["Took a screenshot."], { images: [{ mimeType: "image/png", data: png.toString("base64") }] });
}

export async function tellFacts(access: Access, { about }: InputOf<typeof pageFacts>): Promise<Result> {
  const { signal, context } = access;
  const inspection = await access.enter();
  const facts: { [About in keyof PageFacts]: () => Promise<PageFacts[About]> } = {
    structure: async () => ({ frames: [{ id: access.tab.remoteId, url: access.url, depth: 0, outOfProcess: false }] }),
    place: async () => ({ loginOrigin: undefined, relatives: [] }),
    images: () => context.client.json(access.tab.request("GET", "/images", {}, signal), imagesSchema),
    position: async () => ({ position: inspection && { x: inspection.x, y: inspection.y } }),
  };
  return access.result([], { data: await facts[about]() });
}

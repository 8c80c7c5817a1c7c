import type { Result } from "@hermes-tabs/shared-protocol";
import {
  type browserBatch,
  MAX_REPLY_CHARS,
  type ValidCall,
  validateSteps,
  wordLines,
} from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { type Extent, toEndState } from "../steps/watching/end-state.ts";
import { numbered, withOneHeading } from "../steps/watching/headings.ts";

/** A step is not begun with less time left than this. */
const STEP_RESERVE_MS = 6_000;
/** Base64 characters of images, after which one more might take the reply past 1 MB. */
const MAX_IMAGE_CHARS = 400_000;
const READING_TOOLS = ["read_page", "get_page_text", "inspect", "javascript"];

/** Leaves room in one wire message for another file of the largest size. */
const MAX_FILE_CHARS = 16_000_000;

function neededMs({ input }: ValidCall): number {
  return STEP_RESERVE_MS + (input.action === "wait" ? Number(input.duration ?? 1) * 1000 : 0);
}

function isFull(results: Result[], next: ValidCall): boolean {
  const chars = results.reduce((sum, { lines }) => sum + wordLines(lines).length, 0);
  const imageChars = results.flatMap(({ images = [] }) => images).reduce((sum, image) => sum + image.data.length, 0);
  const fileChars = results.flatMap(({ files = [] }) => files).reduce((sum, file) => sum + file.data.length, 0);
  const takesImage = next.input.image === true || ["screenshot", "zoom"].includes(String(next.input.action));
  const room = READING_TOOLS.includes(next.tool.name) ? 15_000 : 5_000;
  return chars > MAX_REPLY_CHARS - room || fileChars > MAX_FILE_CHARS || (imageChars > MAX_IMAGE_CHARS && takesImage);
}

function mayRunWhileSaving({ tool, input }: ValidCall): boolean {
  return tool.name === "wait_for" || input.action === "wait";
}

function takesText({ tool, input }: ValidCall): boolean {
  return "fields" in input || tool.typed.some((name) => input[name] !== undefined);
}

function extentRead({ tool, input }: ValidCall): Extent | undefined {
  if (tool.name === "find") return "matches";
  if (tool.name !== "read_page" && tool.name !== "get_page_text") return undefined;
  const isNarrowed = ["ref_id", "target", "selector", "cursor", "filter", "depth"].some(
    (name) => input[name] !== undefined,
  );
  return tool.name === "read_page" && !isNarrowed ? "whole" : "part";
}

/** Each tab's steps without what later ones have outdated. The changes in all follow the last step in that tab. */
function endStatesOf(results: Result[], steps: ValidCall[]): Result[] {
  const ended = [...results];
  for (const tabId of new Set(results.map(({ page }) => page?.tabId))) {
    const group = [...results.keys()].filter((index) => results[index]?.page?.tabId === tabId);
    const { steps: kept, inAll } = toEndState(
      group.map((index) => results[index]?.lines ?? []),
      group.map((index) => extentRead(steps[index] as ValidCall)),
    );
    kept.at(-1)?.push(typeof inAll[0] === "string" ? "Changed in all:" : "", ...inAll);
    const told = withOneHeading(
      group.map((index, at) => ({ ...results[index], lines: kept[at] ?? [] })),
      group.map((index) => extentRead(steps[index] as ValidCall) !== undefined),
    );
    for (const [at, index] of group.entries()) ended[index] = told[at] as Result;
  }
  return ended;
}

function merge(results: Result[], steps: ValidCall[]): Result {
  return {
    lines: numbered(results),
    images: results.flatMap(({ images = [] }) => images),
    files: results.flatMap(({ files = [] }) => files),
    page: results.findLast(({ page }) => page)?.page,
    fate: results.findLast(({ fate }) => fate !== "unsent")?.fate ?? "unsent",
    typedInPlainFields: steps.every(
      (step, index) => results[index] && (!takesText(step) || results[index].typedInPlainFields),
    ),
  };
}

export const runBatch: Handler<typeof browserBatch> = {
  async steps({ progress, run }, input) {
    const steps = validateSteps(input);
    const results: Result[] = [];
    const told = (): Result[] => (input.verbose ? results : endStatesOf(results, steps));
    for (const [index, step] of steps.entries()) {
      const ran = index === 0 ? "No step ran before it" : index === 1 ? "Step 1 ran" : `Steps 1 to ${index} ran`;
      const isSaving = results.at(-1)?.data?.isSaving === true && !mayRunWhileSaving(step);
      if (index > 0 && (isSaving || progress.remainingMs() < neededMs(step) || isFull(told(), step))) {
        const merged = merge(told(), steps);
        const why = isSaving ? "the page is still saving" : "one reply has no more time or room";
        const pause = `Paused, as ${why}. ${ran}; send the steps from ${index + 1} on in a new call.`;
        return { ...merged, lines: [...merged.lines, pause] };
      }
      const result = await run(step, steps.slice(index + 1));
      if (result.failure) {
        const { lines, fate, ...merged } = merge(told(), steps);
        const where = `That was step ${index + 1} (${step.tool.name}). ${ran}, and none after it.`;
        return {
          ...merged,
          failure: result.failure,
          lines: [where, ...lines, ...result.lines],
          fate: result.fate === "unsent" ? fate : result.fate,
        };
      }
      results.push(result);
    }
    return merge(told(), steps);
  },
};

import { type InputOf, namesElement, nullFor, quote, ToolError, type waitFor } from "@hermes-tabs/shared-protocol";
import type { ElementState } from "../../page/api.ts";
import type { Handler } from "../gate/handler.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { askAllFrames, unlessLeaving } from "../steps/reading/frame-calls.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
import { lookForTarget, onlyFit } from "../steps/reading/target.ts";
import { Action } from "../steps/watching/action.ts";

type Input = InputOf<typeof waitFor>;
type State = NonNullable<Input["state"]>;

interface Condition {
  wanted: string;
  /** What stood in the way at the last look. */
  obstacle?: string;
  /** What to say once it holds. */
  test(): Promise<string | undefined>;
}

const DEFAULT_TIMEOUT_SECONDS = 10;
const MIN_POLL_MS = 40;
/** On a large page one look is costly, so the pauses grow with it. */
const IDLE_SHARE = 3;
const REPLY_MARGIN_MS = 2_000;
const LOOK_TIMEOUT_MS = 15_000;

const STATES: Record<State, (states: ElementState[]) => boolean> = {
  visible: (states) => states.some((state) => state.visible),
  hidden: (states) => !states.some((state) => state.visible),
  attached: (states) => states.length > 0,
  detached: (states) => states.length === 0,
  enabled: (states) => states.some((state) => state.enabled),
  disabled: (states) => states.some((state) => !state.enabled),
  checked: (states) => states.some((state) => state.checked),
  unchecked: (states) => states.some((state) => !state.checked),
};

function quoteAll(texts: string[]): string {
  return texts.map((text) => quote(text, 80)).join(" or ");
}

/** What was not found in the frames may be in one that gave no answer. */
function allFramesAnswered(reader: Reader): boolean {
  return !reader.frames.all().some((frame) => frame.world?.stuck && reader.mayRead(frame));
}

async function conditionsOf(reader: Reader, input: Input): Promise<Condition[]> {
  // Beside a text, an element without a state can only mean where to look.
  const narrows = (input.text ?? input.text_gone) !== undefined && input.state === undefined;
  const scope = {
    ref: input.ref_id ?? (narrows ? input.ref : undefined),
    target: narrows ? input.target : undefined,
    selector: narrows ? input.selector : undefined,
  };
  /** Null where nothing matches the words or the selector of the place to look. */
  const shown = async (texts: string[]): Promise<string | null | undefined> => {
    const root =
      scope.target === undefined
        ? await locateIfNamed(reader, scope).catch(nullFor("not_actionable"))
        : (onlyFit(scope.target, await lookForTarget(reader, scope.target, "read")) ?? null);
    if (root === null) return null;
    if (root) {
      const line = reader.page(root.frame).findText(texts, root.id);
      // A spinner's text often goes together with its element.
      return (await (input.text === undefined ? line.catch(nullFor("stale_ref")) : line)) ?? undefined;
    }
    const found = await askAllFrames(reader, async (frame) => {
      await reader.discover(frame, "document");
      return reader.page(frame).findText(texts, null);
    });
    return found.find(({ value }) => value)?.value ?? undefined;
  };
  const conditions: Condition[] = [];
  const [texts, gone] = [[input.text ?? []].flat(), [input.text_gone ?? []].flat()];
  if (texts.length > 0) {
    conditions.push({
      wanted: `${quoteAll(texts)} to show`,
      test: () => shown(texts).then((line) => (line ? `Found ${line}.` : undefined)),
    });
  }
  if (gone.length > 0) {
    conditions.push({
      wanted: `${quoteAll(gone)} to go`,
      async test() {
        for (const text of gone) {
          const line = await shown([text]);
          this.obstacle = line ? `Still shown: ${line}.` : undefined;
          if (line === null)
            return `Nothing matches the ${scope.target ? "target" : "selector"}, so ${quote(text, 80)} counts as gone from it.`;
          if (!line && (namesElement(scope) || allFramesAnswered(reader))) return `${quote(text, 80)} is gone.`;
        }
        return undefined;
      },
    });
  }
  const { url, state = "visible" } = input;
  if (url !== undefined) {
    const test = async (): Promise<string | undefined> =>
      matchesUrl(reader.top.url, url) ? "The address matches." : undefined;
    conditions.push({ wanted: `an address with ${quote(url, 120)}`, test });
  }
  if (!narrows && namesElement(input)) conditions.push(await stateCondition(reader, input, state));
  return conditions;
}

/** `*` stands for anything. */
function matchesUrl(url: string, pattern: string): boolean {
  let from = 0;
  return pattern.split("*").every((part) => {
    const index = url.indexOf(part, from);
    from = index + part.length;
    return index !== -1;
  });
}

async function stateCondition(reader: Reader, { ref, target, selector = "" }: Input, state: State): Promise<Condition> {
  const mayBeGone = state === "hidden" || state === "detached";
  const locating = locateIfNamed(reader, { ref });
  const located = await (mayBeGone ? locating.catch(nullFor("stale_ref")) : locating);
  const world = located?.frame.world;
  const states = async (): Promise<ElementState[]> => {
    if (target !== undefined) {
      const { fits } = await lookForTarget(reader, target, "press");
      return (await Promise.all(fits.map(({ frame, id }) => reader.page(frame).elementStates(id)))).flat();
    }
    if (ref === undefined)
      return (await askAllFrames(reader, (frame) => reader.page(frame).elementStates(selector))).flatMap(
        ({ value }) => value,
      );
    return located && located.frame.world === world ? reader.page(located.frame).elementStates(located.id) : [];
  };
  const name = ref ?? quote(target ?? selector, 120);
  return {
    wanted: `${name} to be ${state}`,
    async test() {
      const now = await states();
      if (!STATES[state](now) || (mayBeGone && ref === undefined && !allFramesAnswered(reader))) return undefined;
      return ref === undefined && now.length === 0 ? `Nothing matches ${name}.` : `${name} is ${state}.`;
    },
  };
}

async function poll(reader: Reader, conditions: Condition[], timeoutMs: number): Promise<string> {
  let unmet = conditions;
  const pauseMs = (lookMs: number): number => Math.max(MIN_POLL_MS, lookMs * IDLE_SHARE);
  const met = await reader.progress.retry({ waitsFor: "the page", limitMs: timeoutMs, pauseMs }, async () => {
    await reader.enter();
    const looks = Promise.all(conditions.map((condition) => condition.test()));
    const results = await unlessLeaving(reader, reader.top, looks, LOOK_TIMEOUT_MS);
    unmet = conditions.filter((_, index) => !results?.[index]);
    return results?.every(Boolean) ? results.join(" ") : undefined;
  });
  if (met !== undefined) return met;
  const waited = `Waited ${Math.round(timeoutMs / 100) / 10} s for ${unmet.map(({ wanted }) => wanted).join(" and ")}.`;
  const obstacles = [
    ...unmet.map(({ obstacle }) => obstacle),
    !allFramesAnswered(reader) && "A frame does not respond.",
  ];
  throw new ToolError("timeout", {
    cause: [waited, ...obstacles].filter(Boolean).join(" "),
    next: "Read the page to see what it shows instead, or wait again.",
  });
}

export const waitUntil: Handler<typeof waitFor> = {
  async read(reader, input) {
    const conditions = await conditionsOf(reader, input);
    const timeoutMs = Math.min(
      (input.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
      reader.progress.remainingMs() - REPLY_MARGIN_MS,
    );
    // What changed meanwhile is reported as after an action, which usually saves a read.
    return Action.run(reader, async (action) => {
      action.wait = { patienceMs: 0 };
      action.did = await poll(reader, conditions, timeoutMs);
    });
  },
};

import { type InputOf, namesElement, nullFor, quote, ToolError, type waitFor } from "@hermes-tabs/shared-protocol";
import type { ElementState } from "../../page/reading/conditions.ts";
import { discover } from "../browser/discovery.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { askAllFrames, unlessLeaving } from "../steps/reading/frame-calls.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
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
function allFramesAnswered(visit: Visit): boolean {
  return !visit.tab.frames.all().some((frame) => frame.world?.stuck && visit.mayRead(frame));
}

async function conditionsOf(visit: Visit, input: Input): Promise<Condition[]> {
  // Beside a text, an element without a state can only mean where to look.
  const narrows = (input.text ?? input.text_gone) !== undefined && input.state === undefined;
  const scope = {
    ref: input.ref_id ?? (narrows ? input.ref : undefined),
    selector: narrows ? input.selector : undefined,
  };
  /** Null where the selector of the place to look matches nothing. */
  const shown = async (texts: string[]): Promise<string | null | undefined> => {
    const root = await locateIfNamed(visit, scope).catch(nullFor("not_actionable"));
    if (root === null) return null;
    if (root) {
      const line = visit.page(root.frame).findText(texts, root.id);
      // A spinner's text often goes together with its element.
      return (await (input.text === undefined ? line.catch(nullFor("stale_ref")) : line)) ?? undefined;
    }
    const found = await askAllFrames(visit, async (frame) => {
      await discover(visit, frame, "document");
      return visit.page(frame).findText(texts, null);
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
          if (line === null) return `Nothing matches the selector, so ${quote(text, 80)} counts as gone from it.`;
          if (!line && (namesElement(scope) || allFramesAnswered(visit))) return `${quote(text, 80)} is gone.`;
        }
        return undefined;
      },
    });
  }
  const { url, state = "visible" } = input;
  if (url !== undefined) {
    const test = async (): Promise<string | undefined> =>
      matchesUrl(visit.top.url, url) ? "The address matches." : undefined;
    conditions.push({ wanted: `an address with ${quote(url, 120)}`, test });
  }
  if (!narrows && namesElement(input)) conditions.push(await stateCondition(visit, input, state));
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

async function stateCondition(visit: Visit, { ref, selector = "" }: Input, state: State): Promise<Condition> {
  const mayBeGone = state === "hidden" || state === "detached";
  const locating = locateIfNamed(visit, { ref });
  const located = await (mayBeGone ? locating.catch(nullFor("stale_ref")) : locating);
  const world = located?.frame.world;
  const states = async (): Promise<ElementState[]> => {
    if (ref === undefined)
      return (await askAllFrames(visit, (frame) => visit.page(frame).elementStates(selector))).flatMap(
        ({ value }) => value,
      );
    return located && located.frame.world === world ? visit.page(located.frame).elementStates(located.id) : [];
  };
  const name = ref ?? quote(selector, 120);
  return {
    wanted: `${name} to be ${state}`,
    async test() {
      const now = await states();
      if (!STATES[state](now) || (mayBeGone && ref === undefined && !allFramesAnswered(visit))) return undefined;
      return ref === undefined && now.length === 0 ? `Nothing matches ${name}.` : `${name} is ${state}.`;
    },
  };
}

async function poll(visit: Visit, conditions: Condition[], timeoutMs: number): Promise<string> {
  const endMs = Date.now() + timeoutMs;
  for (;;) {
    const lookMs = Date.now();
    await visit.enter();
    const results = await unlessLeaving(
      visit,
      visit.top,
      Promise.all(conditions.map((condition) => condition.test())),
      LOOK_TIMEOUT_MS,
    );
    if (results?.every(Boolean)) return results.join(" ");
    if (Date.now() >= endMs) {
      const unmet = conditions.filter((_, index) => !results?.[index]);
      const waited = `Waited ${Math.round(timeoutMs / 100) / 10} s for ${unmet.map(({ wanted }) => wanted).join(" and ")}.`;
      const obstacles = [
        ...unmet.map(({ obstacle }) => obstacle),
        !allFramesAnswered(visit) && "A frame does not respond.",
      ];
      throw new ToolError("timeout", {
        cause: [waited, ...obstacles].filter(Boolean).join(" "),
        next: "Read the page to see what it shows instead, or wait again.",
      });
    }
    await visit.pause(Math.min(Math.max(MIN_POLL_MS, (Date.now() - lookMs) * IDLE_SHARE), endMs - Date.now()));
  }
}

export const waitUntil: TabHandler<typeof waitFor> = {
  async onTab(visit, input) {
    const conditions = await conditionsOf(visit, input);
    const timeoutMs = Math.min(
      (input.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
      visit.call.remainingMs() - REPLY_MARGIN_MS,
    );
    // What changed meanwhile is reported as after an action, which usually saves a read.
    return Action.run(visit, async (action) => {
      action.wait = { patienceMs: 0 };
      action.progress = { did: await poll(visit, conditions, timeoutMs), complete: true };
    });
  },
};

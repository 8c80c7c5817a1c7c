import type { ActingAction, ReadingAction } from "@hermes-tabs/shared-protocol";
import { type computer, type InputOf, quote } from "@hermes-tabs/shared-protocol";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Actor } from "../gate/powers/actor.ts";
import type { Reader } from "../gate/powers/reader.ts";
import type { Images } from "../steps/capture/images.ts";
import { CLICKS, type Click, click, hover, LEFT_CLICK } from "../steps/input/click.ts";
import { drag, hold } from "../steps/input/drag.ts";
import { pressKeys, typeText } from "../steps/input/keyboard.ts";
import { parseKeys, parseModifiers } from "../steps/input/keys.ts";
import type { PointerTarget } from "../steps/input/reach.ts";
import { repeated } from "../steps/input/repeat.ts";
import { scroll } from "../steps/input/scroll.ts";
import { elementIfNamed, elementOf, targetIfNamed, targetOf } from "../steps/input/targets.ts";
import type { Pdfs } from "../steps/pdf/pdfs.ts";
import { Action } from "../steps/watching/action.ts";
import { afterLostLink } from "../steps/watching/arrival.ts";
import { screenshot } from "./screenshot.ts";

type Input = InputOf<typeof computer>;
type Doing<Powers> = (powers: Powers, input: Input) => Promise<Outcome>;

const WAIT_MARGIN_MS = 1_000;

function clicking(how: Click): Doing<Actor> {
  return async (actor, input) => {
    const modifiers = parseModifiers(input.modifiers);
    const target = await targetOf(actor, input, how === LEFT_CLICK ? "press" : "open");
    return Action.run(actor, async (action) => {
      const at = await click(action, target, { ...how, modifiers });
      if (at.editable && !at.suggests) action.wait = { patienceMs: 0 };
    });
  };
}

const ACTING: Record<ActingAction, Doing<Actor>> = {
  left_click: repeated(async (actor, input) => {
    if (!input.duration) return clicking(LEFT_CLICK)(actor, input);
    const grip = { modifiers: parseModifiers(input.modifiers), holdMs: input.duration * 1000 };
    const target = await targetOf(actor, input);
    return Action.run(actor, (action) => hold(action, target, grip));
  }),
  right_click: repeated(clicking(CLICKS.right)),
  double_click: repeated(clicking(CLICKS.double)),
  triple_click: repeated(clicking(CLICKS.triple)),
  async left_click_drag(actor, input) {
    const start = {
      ref: input.start_ref,
      target: input.start_target,
      selector: input.start_selector,
      coordinate: input.start_coordinate,
    };
    const spots = [start, ...(input.path ?? []).map((coordinate) => ({ coordinate })), input];
    const stops: PointerTarget[] = [];
    for (const spot of spots) stops.push(...[(await targetIfNamed(actor, spot)) ?? []].flat());
    const grip = { modifiers: parseModifiers(input.modifiers), holdMs: (input.duration ?? 0) * 1000 };
    return Action.run(actor, (action) => drag(action, stops, grip));
  },
  async type(actor, input) {
    const target = await elementIfNamed(actor, input, "fill");
    return Action.run(actor, (action) => typeText(action, input.text ?? "", target));
  },
  async key(actor, { text = "", modifiers, repeat = 1, ...spot }) {
    const chords = parseKeys(text, parseModifiers(modifiers));
    const strokes = Array.from({ length: repeat }, () => chords).flat();
    const target = await elementIfNamed(actor, spot);
    return Action.run(actor, (action) =>
      pressKeys(action, strokes, quote(text, 80) + (repeat > 1 ? ` ${repeat} times` : ""), target),
    );
  },
};

const READING: Record<Exclude<ReadingAction, "screenshot" | "zoom">, Doing<Reader>> = {
  async hover(reader, input) {
    const target = await targetOf(reader, input);
    return Action.run(reader, (action) => hover(action, target));
  },
  async scroll(reader, input) {
    const target = await targetIfNamed(reader, input, "read");
    const data: Record<string, unknown> = {};
    const outcome = await Action.run(reader, async (action) => {
      data.position = await scroll(action, target, input.scroll_direction ?? "down", input.scroll_amount);
    });
    return { ...outcome, data };
  },
  async scroll_to(reader, input) {
    const { frame, id } = await elementOf(reader, await targetOf(reader, input));
    return Action.run(reader, async (action) => {
      action.watch(frame);
      action.wait = { patienceMs: 0 };
      action.did = `Scrolled to ${await reader.scrolling(frame).scrollTo(id)}.`;
    });
  },

  wait: (reader, { duration = 1 }) =>
    Action.run(reader, async (action) => {
      const durationMs = Math.max(Math.min(duration * 1000, reader.progress.remainingMs() - WAIT_MARGIN_MS), 0);
      action.did = "Waited.";
      action.wait = { patienceMs: 0 };
      await reader.progress.pause(durationMs);
      action.did = `Waited ${Number((durationMs / 1000).toFixed(1))} s.`;
    }),
};

export const useComputer = (images: Images, pdfs: Pdfs): Handler<typeof computer> => ({
  afterLostLink,
  act: (actor, input) => ACTING[input.action as ActingAction](actor, input),
  read(reader, input) {
    const action = input.action as ReadingAction;
    return action === "screenshot" || action === "zoom"
      ? screenshot(reader, images, pdfs, input)
      : READING[action](reader, input);
  },
});

import { type computer, type InputOf, quote } from "@hermes-tabs/shared-protocol";
import type { Outcome, TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { type Click, click, hover } from "../steps/input/click.ts";
import { drag } from "../steps/input/drag.ts";
import { pressKeys, typeText } from "../steps/input/keyboard.ts";
import { parseKeys, parseModifiers } from "../steps/input/keys.ts";
import { scroll } from "../steps/input/scroll.ts";
import { elementIfNamed, elementOf, targetIfNamed, targetOf } from "../steps/input/targets.ts";
import { Action } from "../steps/watching/action.ts";
import { screenshot } from "./screenshot.ts";

type Input = InputOf<typeof computer>;
type Step = (visit: Visit, input: Input) => Promise<Outcome>;

const WAIT_MARGIN_MS = 1_000;

function clicking(how: Click): Step {
  return async (visit, input) => {
    const modifiers = parseModifiers(input.modifiers);
    const target = await targetOf(visit, input);
    return Action.run(visit, async (action) => {
      const at = await click(action, target, { ...how, modifiers });
      if (at.editable && !at.suggests) action.wait = { patienceMs: 0 };
    });
  };
}

const STEPS: Record<Input["action"], Step> = {
  left_click: clicking({ verb: "Clicked", button: "left", count: 1 }),
  right_click: clicking({ verb: "Right-clicked", button: "right", count: 1 }),
  double_click: clicking({ verb: "Double-clicked", button: "left", count: 2 }),
  triple_click: clicking({ verb: "Triple-clicked", button: "left", count: 3 }),
  async left_click_drag(visit, input) {
    const from = await targetOf(visit, {
      ref: input.start_ref,
      selector: input.start_selector,
      coordinate: input.start_coordinate,
    });
    const to = await targetOf(visit, input);
    return Action.run(visit, (action) => drag(action, from, to));
  },
  async type(visit, input) {
    const target = await elementIfNamed(visit, input);
    return Action.run(visit, (action) => typeText(action, input.text ?? "", target));
  },
  async key(visit, { text = "", modifiers, repeat = 1, ...place }) {
    const chords = parseKeys(text, parseModifiers(modifiers));
    const strokes = Array.from({ length: repeat }, () => chords).flat();
    const target = await elementIfNamed(visit, place);
    return Action.run(visit, (action) =>
      pressKeys(action, strokes, quote(text, 80) + (repeat > 1 ? ` ${repeat} times` : ""), target),
    );
  },
  async hover(visit, input) {
    const target = await targetOf(visit, input);
    return Action.run(visit, (action) => hover(action, target));
  },
  async scroll(visit, input) {
    const target = await targetIfNamed(visit, input);
    const data: Record<string, unknown> = {};
    const outcome = await Action.run(visit, async (action) => {
      data.position = await scroll(action, target, input.scroll_direction ?? "down", input.scroll_amount);
    });
    return { ...outcome, data };
  },
  async scroll_to(visit, input) {
    const { frame, id } = await elementOf(visit, await targetOf(visit, input));
    return Action.run(visit, async (action) => {
      action.watch(frame);
      action.wait = { patienceMs: 0 };
      action.sending(`Scrolled to ${await visit.page(frame).scrollTo(id)}.`);
    });
  },
  screenshot,
  zoom: screenshot,
  wait: (visit, { duration = 1 }) =>
    Action.run(visit, async (action) => {
      const durationMs = Math.max(Math.min(duration * 1000, visit.call.remainingMs() - WAIT_MARGIN_MS), 0);
      action.progress = { did: "Waited.", complete: true };
      action.wait = { patienceMs: 0 };
      await visit.pause(durationMs);
      action.progress.did = `Waited ${Number((durationMs / 1000).toFixed(1))} s.`;
    }),
};

export const useComputer: TabHandler<typeof computer> = {
  onTab: (visit, input) => STEPS[input.action](visit, input),
};

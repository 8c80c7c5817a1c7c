import {
  type CheckFacts,
  type Clues,
  type LoginFacts,
  type replayCheck,
  type replayLogin,
  type replayStep,
  ToolError,
} from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { fillFields } from "../steps/fields/fill.ts";
import { CLICKS, click, hover } from "../steps/input/click.ts";
import { drag } from "../steps/input/drag.ts";
import { pressKeys } from "../steps/input/keyboard.ts";
import { parseKeys } from "../steps/input/keys.ts";
import { upload } from "../steps/input/upload.ts";
import { askPage, findElement, lookFor } from "../steps/replay/elements.ts";
import { checkLanding, checkSigns } from "../steps/replay/sequels.ts";
import { Writes } from "../steps/replay/writes.ts";
import { Action } from "../steps/watching/action.ts";
import { afterLostLink } from "../steps/watching/arrival.ts";

const LOOK_AGAIN_MS = 50;

export const runReplayStep: Handler<typeof replayStep> = {
  suitsAnyPage: ({ first }) => first === true,
  afterLostLink,
  async act(actor, { element = {}, gesture, onto, value, key, secret, paths, files = [] }) {
    if (key !== undefined && !Object.values(element).some(Boolean))
      return Action.run(actor, (action) => pressKeys(action, parseKeys(key), key, undefined));
    const target = await findElement(actor, element, value !== undefined);
    if (paths) {
      const clearance = await actor.clear("upload", target);
      await actor.confirmUpload(target.frame, paths);
      return upload(actor, target, clearance, files);
    }
    const end = onto && (await findElement(actor, onto, false));
    if (secret)
      await actor.admitSecret(target, element.name ?? element.field ?? "", { ...secret, value: String(value) });
    if (key === "Enter") actor.admitRecordedEnter();
    let asksForFile = false;
    const outcome = await Action.run(actor, async (action) => {
      if (value !== undefined) await fillFields(action, [{ target, value }]);
      else if (end) await drag(action, [target, end], { holdMs: 0, modifiers: 0 });
      else if (key !== undefined) await pressKeys(action, parseKeys(key), key, target);
      else if (gesture === "hover") await hover(action, target);
      else await click(action, target, gesture && CLICKS[gesture]);
      asksForFile = action.effects.chooser !== undefined;
    });
    // An agent would read these in the reply and stop. A replay has to do so itself.
    const invalid = value === undefined && outcome.data?.setback?.by === "form" && outcome.data.setback.line;
    if (!invalid && !asksForFile) return outcome;
    const explanation = invalid
      ? { cause: `The page did not take it: ${invalid}.`, next: "" }
      : { cause: "It asks for a file.", next: 'Make it an "upload" step in workflow.json.' };
    const data = { fruitless: true } satisfies CheckFacts;
    return { failure: new ToolError("value_rejected", explanation), lines: [], data };
  },
};

export const checkReplayStep: Handler<typeof replayCheck> = {
  // A page that waits for its server answers nothing.
  runsWithout: "page",
  async read(reader, { after, expect }) {
    const factsWith = (more: CheckFacts): Record<string, unknown> => ({ ...more, document: reader.top.loaderId });
    const { wrote, inDoubt, failure } =
      after === "open"
        ? { wrote: false, inDoubt: false }
        : await new Writes(reader, expect.writes ?? [], after === "fill").judge();
    let fruitless = !wrote && !inDoubt;
    try {
      if (failure) throw failure;
      // What the step leads to then comes with the dialog's answer, which is a step of its own.
      if (!reader.dialog) await checkLanding(reader, expect.url, after === "open");
      // A page can also save over a socket.
      fruitless &&= expect.message === undefined;
      if (!reader.dialog) await checkSigns(reader, expect);
      return { lines: [], data: factsWith({ wrote }) };
    } catch (error) {
      if (error instanceof ToolError && error.code === "dialog_open") return { lines: [], data: factsWith({ wrote }) };
      if (!(error instanceof ToolError) || reader.progress.signal.aborted) throw error;
      return { failure: error, lines: [], data: factsWith({ wrote, fruitless }) };
    }
  },
};

export const lookForLogin: Handler<typeof replayLogin> = {
  async read(reader, { field, link, gone = false, waitMs }) {
    const shows = async (clues: Clues, fills: boolean, deep: boolean): Promise<boolean> =>
      (await lookFor(reader, clues, fills, deep)).some(({ exact }) => exact);
    const showsAnyForm = async (): Promise<boolean> =>
      (await askPage(reader, (frame) => reader.page(frame).readSignInPage())).some(({ value }) => value.form);
    let facts: LoginFacts = {};
    await reader.progress.retry(
      { waitsFor: "the login", limitMs: waitMs, pauseMs: LOOK_AGAIN_MS },
      async ({ number }) => {
        const showsForm = (await shows(field, true, number === 1)) || (!gone && (await showsAnyForm()));
        facts = { showsForm, showsLink: !showsForm && link !== undefined && (await shows(link, false, number === 1)) };
        return (gone ? !showsForm && !reader.top.pending : showsForm || facts.showsLink) || undefined;
      },
    );
    return { lines: [], data: { ...facts } };
  },
};

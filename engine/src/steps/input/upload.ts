import { advise, quote, ToolError, type UploadedFile } from "@hermes-tabs/shared-protocol";
import type { Outcome } from "../../gate/handler.ts";
import type { Actor } from "../../gate/powers/actor.ts";
import type { Clearance } from "../../gate/powers/clearance.ts";
import type { Located } from "../reading/locate.ts";
import { Action } from "../watching/action.ts";
import { click, LEFT_CLICK } from "./click.ts";

const CHOOSER_WAIT_MS = 2_000;
const MAX_NAMED_FILES = 5;

function nameFiles(files: UploadedFile[]): string {
  const names = files.slice(0, MAX_NAMED_FILES).map(({ name }) => quote(name, 80));
  return names.join(", ") + (files.length > names.length ? ` and ${files.length - names.length} more` : "");
}

/** Clicks, and tells the page code which input opened a chooser. False if none did. */
async function openChooser(action: Action, target: Located, clearance: Clearance, mention: string): Promise<boolean> {
  const { powers, effects } = action;
  effects.expectsChooser = true;
  const page = powers.housekeeping(target.frame);
  try {
    void page.expectFiles(true);
    await click(action, target, LEFT_CLICK, { did: `Clicked ${mention}, and uploaded nothing.`, partial: true });
    await powers.progress.until(() => effects.chooser !== undefined || action.navigated, CHOOSER_WAIT_MS);
  } finally {
    void page.expectFiles(false);
  }
  if (!effects.chooser) return false;
  const { backendNodeId, frameId } = effects.chooser;
  if (backendNodeId === undefined || frameId !== target.frame.id) {
    throw new ToolError("unsupported", {
      cause: `Clicked ${mention}, but its chooser belongs to no file input of that frame.`,
      next: advise`Upload to a file input or drop zone, or use ${"ask_user"}.`,
    });
  }
  await clearance.noteChooser(backendNodeId);
  return true;
}

/** Gives files to an input, to the chooser that a click opens, or by a drop: whichever the element takes. */
export async function upload(
  powers: Actor,
  target: Located,
  clearance: Clearance,
  files: UploadedFile[],
): Promise<Outcome> {
  const { frame, id } = target;
  await powers.discover(frame, { id });
  const { mention, named, secret, inputId, pressable } = await powers.page(frame).probeUploadTarget(id);
  if (secret) powers.checkTyping(frame, { mention, secret });
  return Action.run(powers, async (action) => {
    action.watch(frame);
    const set = async (input: number | null): Promise<boolean> => {
      await clearance.intend({ element: mention, named: [named], did: `Gave ${nameFiles(files)} to ${mention}.` });
      await clearance.page.setFiles(input, files);
      return true;
    };
    const choose = async (): Promise<boolean> => (await openChooser(action, target, clearance, mention)) && set(null);
    const drop = async (): Promise<boolean> => {
      await clearance.intend({ element: mention, named: [named], did: `Dropped ${nameFiles(files)} on ${mention}.` });
      return clearance.page.dropFiles(id, files);
    };
    const ways = pressable ? [choose, drop] : [drop, choose];
    for (const way of inputId === undefined ? ways : [() => set(inputId)])
      if (!action.navigated && (await way())) return;
    throw new ToolError("not_actionable", {
      cause: `Nothing was uploaded: ${mention} was clicked but opened no file chooser, and it takes no drop.`,
      next: "Read the page, then give the ref of a file input, an upload button or a drop zone.",
    });
  });
}

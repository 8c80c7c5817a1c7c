import { quote, ToolError, type UploadedFile } from "@hermes-tabs/shared-protocol";
import { BRIDGE_NAME } from "../../../common/bridge.ts";
import type { EventOf } from "../../browser/cdp.ts";
import { discover } from "../../browser/discovery.ts";
import type { Outcome } from "../../gate/handler.ts";
import type { Clearance, Visit } from "../../gate/visit.ts";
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
  const { visit } = action;
  let opened: EventOf<"Page.fileChooserOpened"> | undefined;
  const unsubscribe = visit.tab.cdp.on("Page.fileChooserOpened", (event) => {
    opened = event;
  });
  action.effects.expectsChooser = true;
  try {
    await click(action, target, LEFT_CLICK, { did: `Clicked ${mention}, and uploaded nothing.`, complete: false });
    await visit.until(() => opened !== undefined || action.navigated, CHOOSER_WAIT_MS);
  } finally {
    unsubscribe();
  }
  if (!opened) return false;
  const { backendNodeId, frameId } = opened;
  if (backendNodeId === undefined || frameId !== target.frame.id) {
    throw new ToolError("unsupported", {
      cause: `Clicked ${mention}, but its chooser belongs to no file input of that frame.`,
      next: "Upload to a file input or drop zone, or use ask_user.",
    });
  }
  const { contextId: executionContextId, sessionId } = await visit.worldOf(target.frame);
  const { object } = await visit.send("DOM.resolveNode", { backendNodeId, executionContextId }, sessionId);
  const functionDeclaration = `function () { ${BRIDGE_NAME}.call("noteChooser", [this]); }`;
  await clearance.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration }, sessionId);
  return true;
}

/** Gives files to an input, to the chooser that a click opens, or by a drop: whichever the element takes. */
export async function upload(
  visit: Visit,
  target: Located,
  clearance: Clearance,
  files: UploadedFile[],
): Promise<Outcome> {
  const { frame, id } = target;
  await discover(visit, frame, { id });
  const { mention, secret, inputId, pressable } = await visit.page(frame).probeUploadTarget(id);
  if (secret) visit.checkTyping(frame, { mention, secret });
  return Action.run(visit, async (action) => {
    action.watch(frame);
    const set = async (input: number | null): Promise<boolean> => {
      action.sending(`Gave ${nameFiles(files)} to ${mention}.`);
      await clearance.page.setFiles(input, files);
      return true;
    };
    const choose = async (): Promise<boolean> => (await openChooser(action, target, clearance, mention)) && set(null);
    const drop = async (): Promise<boolean> => {
      action.sending(`Dropped ${nameFiles(files)} on ${mention}.`);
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

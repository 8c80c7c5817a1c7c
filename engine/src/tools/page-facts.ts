import type { FrameFact, PageFacts, pageFacts } from "@hermes-tabs/shared-protocol";
import type { Axis } from "../../page/acting/scroll.ts";
import type { Frame } from "../browser/frame.ts";
import type { TabHandler } from "../gate/handler.ts";
import type { Visit } from "../gate/visit.ts";
import { askAllFrames } from "../steps/reading/frame-calls.ts";

function framesFrom(visit: Visit, frame: Frame, depth: number): FrameFact[] {
  if (!visit.mayRead(frame)) return [];
  const { id, url, parent, sessionId } = frame;
  const outOfProcess = parent !== undefined && sessionId !== parent.sessionId;
  const below = visit.tab.frames.childrenOf(frame).flatMap((child) => framesFrom(visit, child, depth + 1));
  return [{ id, url, depth, parentId: parent?.id, outOfProcess }, ...below];
}

const FACTS: { [About in keyof PageFacts]: (visit: Visit) => Promise<PageFacts[About]> } = {
  async structure(visit) {
    const { dialogs, frames } = visit.tab;
    const { open } = dialogs;
    const speaks = open && visit.mayRead(frames.get(open.frameId) ?? visit.top);
    const dialog = open && { id: `d-${open.id}`, type: open.type, message: speaks ? open.message : "" };
    return { frames: framesFrom(visit, visit.top, 0), dialog };
  },
  async images(visit) {
    const found = await askAllFrames(visit, (frame) => visit.page(frame).listImages());
    return { images: found.flatMap(({ value }) => value) };
  },
  /** Of what a scroll without a target moves, which in many applications is not the page. */
  async position(visit) {
    const along = async (axis: Axis): Promise<number> => (await visit.page().findScroller(null, axis))?.offset ?? 0;
    return { position: { x: await along("x"), y: await along("y") } };
  },
};

export const tellFacts: TabHandler<typeof pageFacts> = {
  runsWithout: "page",
  async onTab(visit, { about }) {
    // A page that shows a dialog answers nothing, but its structure is known.
    if (visit.tab.dialogs.open) await visit.permit.require(visit.top.site(), "read");
    else await visit.enter();
    return { text: "", data: await FACTS[about](visit) };
  },
};

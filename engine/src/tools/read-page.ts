import type { readPage } from "@hermes-tabs/shared-protocol";
import type { TabHandler } from "../gate/handler.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
import { readOutline } from "../steps/reading/outline.ts";
import { nextPage } from "../steps/reading/pager.ts";

export const outlinePage: TabHandler<typeof readPage> = {
  async onTab(visit, { filter = "all", ref_id, selector, depth, max_chars, cursor }) {
    if (cursor) return { text: await nextPage(visit, cursor, max_chars), aboutPage: true };
    const root = await locateIfNamed(visit, { ref: ref_id, selector });
    const frame = root?.frame ?? visit.top;
    const maySelect = visit.permit.verdict(frame.site(), "act").kind !== "refuse";
    const text = await readOutline(
      visit,
      frame,
      { filter, rootId: root?.id, maxDepth: depth, indent: 0, maySelect },
      max_chars,
    );
    return { text: text || "(nothing to show)", aboutPage: true };
  },
};

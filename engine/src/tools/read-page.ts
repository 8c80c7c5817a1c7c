import type { readPage } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
import { readOutline } from "../steps/reading/outline.ts";

export const outlinePage: Handler<typeof readPage> = {
  async read(reader, { filter = "all", ref_id, target, selector, depth, max_chars, cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor, max_chars), aboutPage: true };
    const root = await locateIfNamed(reader, { ref: ref_id, target, selector });
    const frame = root?.frame ?? reader.top;
    const maySelect = !reader.isRefused(frame.site(), "act");
    const lines = await readOutline(
      reader,
      frame,
      { filter, rootId: root?.id, maxDepth: depth, indent: 0, maySelect },
      max_chars,
    );
    return { lines: lines.length > 0 ? lines : ["(nothing to show)"], aboutPage: true };
  },
};

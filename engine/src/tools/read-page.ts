import type { readPage } from "@hermes-tabs/shared-protocol";
import type { Handler } from "../gate/handler.ts";
import { type Pdfs, showsPdf } from "../steps/pdf/pdfs.ts";
import { locateIfNamed } from "../steps/reading/locate.ts";
import { readOutline } from "../steps/reading/outline.ts";
import { readTextOf } from "./get-page-text.ts";

export const outlinePage = (pdfs: Pdfs): Handler<typeof readPage> => ({
  async read(reader, { filter = "all", ref_id, target, selector, depth, max_chars, cursor }) {
    if (cursor) return { lines: await reader.pager.next(cursor, max_chars), aboutPage: true };
    // A PDF has no controls, so its text is all its outline.
    if (showsPdf(reader.top)) return readTextOf(reader, pdfs, { ref_id, target, selector, max_chars });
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
});

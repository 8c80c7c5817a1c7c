import { AT_WORK_EVENT } from "../at-work.ts";
import { shadowRootOf } from "./shadow-root.ts";

const AT_WORK_MS = 4_000;
const EXTENSION_FRAME = 'iframe[src^="chrome-extension:"]';

/**
 * A password manager opens its menu when the agent enters a field, and the browser takes the debugger off a tab as
 * soon as such a frame loads. So while the agent works, the frame goes before it can.
 */
export function keepExtensionFramesOut(): void {
  const observer = new MutationObserver(sweep);
  let end: number | undefined;

  // Menus hang right under the body, mostly in a shadow root. Looking no deeper keeps this cheap on large pages.
  function sweep(): void {
    for (const parent of [document.documentElement, document.body].filter(Boolean)) {
      observer.observe(parent, { childList: true });
      for (const child of parent.children) {
        if (child.matches(EXTENSION_FRAME)) child.remove();
        const root = child.firstChild ? null : shadowRootOf(child);
        if (root?.mode !== "closed") continue;
        observer.observe(root, { childList: true, subtree: true, attributeFilter: ["src"] });
        for (const frame of root.querySelectorAll(EXTENSION_FRAME)) frame.remove();
      }
    }
  }

  addEventListener(AT_WORK_EVENT, () => {
    if (end === undefined) sweep();
    clearTimeout(end);
    end = setTimeout(() => {
      observer.disconnect();
      end = undefined;
    }, AT_WORK_MS);
  });
}

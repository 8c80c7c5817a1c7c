import { noteFault } from "@hermes-tabs/shared-protocol";

const WIDTH_PX = 440;
const HEIGHT_PX = 680;
/** Further windows stand side by side, and then start again a little lower. */
const PLACES = { perRow: 2, rowStepPx: 40 };
const MARGIN_PX = { right: 24, top: 88 };
/** The shortest time that the browser can tell. */
const IDLE_SECONDS = 15;
const LOOK_AGAIN_MS = 1_000;

/** Runs in each frame. True from the frame that has the keyboard, once the person has left it alone for a while. */
async function keyboardAtRest(): Promise<boolean> {
  const focused = document.activeElement;
  if (!document.hasFocus() || focused instanceof HTMLIFrameElement) return false;
  const restMs = focused && focused !== document.body && !focused.matches("a, button") ? 4_000 : 300;
  for (let typed = true; typed; ) {
    const signal = AbortSignal.timeout(restMs);
    typed = await new Promise((resolve) => {
      addEventListener("keydown", () => resolve(true), { capture: true, once: true, signal });
      signal.addEventListener("abort", () => resolve(false));
    });
  }
  return document.hasFocus();
}

async function isNobodyTyping(tabId: number): Promise<boolean> {
  if ((await chrome.idle.queryState(IDLE_SECONDS)) !== "active") return true;
  // This fails on a page that is closed to extensions, and no page sees keys in the address bar.
  const frames = await chrome.scripting
    .executeScript({ target: { tabId, allFrames: true }, injectImmediately: true, func: keyboardAtRest })
    .catch(() => []);
  return frames.some(({ result }) => result);
}

/**
 * Most desktops put an unfocused window behind the focused one, and focus would catch what the person is typing. So
 * it comes forward only from over the browser, once the keyboard rests. Until then the notification has to call them.
 */
export async function bringForwardPolitely(windowId: number): Promise<void> {
  try {
    await chrome.windows.update(windowId, { drawAttention: true });
    while (!(await chrome.windows.get(windowId)).focused) {
      const front = await chrome.windows.getLastFocused({ populate: true });
      const tabId = front.tabs?.find((tab) => tab.active)?.id;
      const isTime = front.focused && tabId !== undefined && (await isNobodyTyping(tabId));
      if (isTime && (await chrome.windows.get(front.id ?? windowId)).focused) {
        await chrome.windows.update(windowId, { focused: true });
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
    }
  } catch (error) {
    // The loop usually ends here, when the question has been answered and its window is gone.
    noteFault(error);
  }
}

/** Opens unfocused, at the top right of the browser, or beside the windows in the places before this one. */
export async function openSmallWindow(url: string, place: number): Promise<number | undefined> {
  const over = await chrome.windows.getLastFocused({ windowTypes: ["normal"] }).catch(() => undefined);
  const size = { width: WIDTH_PX, height: HEIGHT_PX };
  const options: chrome.windows.CreateData = { url, type: "popup", focused: false, ...size };
  const [column, row] = [place % PLACES.perRow, Math.floor(place / PLACES.perRow)];
  const corner = {
    left: (over?.left ?? 0) + Math.max(0, (over?.width ?? 0) - (column + 1) * (WIDTH_PX + MARGIN_PX.right)),
    top: (over?.top ?? 0) + MARGIN_PX.top + row * PLACES.rowStepPx,
  };
  // The browser refuses a place that is mostly off the screen.
  const window = await chrome.windows.create({ ...options, ...corner }).catch(() => chrome.windows.create(options));
  if (window?.id === undefined) return undefined;
  // A browser started with `--window-size` gives that size to every new window.
  if (window.width !== WIDTH_PX) {
    await chrome.windows.update(window.id, { ...size, left: over?.left, top: over?.top }).catch(noteFault);
    await chrome.windows.update(window.id, corner).catch(noteFault);
  }
  return window.id;
}

import { beginAction, dropAction, endAction, shield, unshield } from "./action.ts";
import { aim, landAt, liftPoint } from "./aim.ts";
import { elementStates, findText } from "./conditions.ts";
import { mentionId } from "./describe.ts";
import { probeField, readField } from "./fields/probe.ts";
import { selectEditor, writePicker, writeSelect, writeText } from "./fields/write.ts";
import { focus, takeFocus, typingShowed } from "./focus.ts";
import { listImages } from "./images.ts";
import { maskForCapture, unmask } from "./masks.ts";
import { continueOutline, startOutline } from "./outline.ts";
import { stayOutOfCache } from "./page-cache.ts";
import { removeOverlay, showActivity, showNotice } from "./presence.ts";
import { findScroller, scrollBy, scrollPosition, scrollTo, viewport } from "./scroll.ts";
import { secretState } from "./secrets.ts";
import { matchSelector } from "./select.ts";
import { nextFrame, twoFrames, whenLoaded, whenParsed } from "./timing.ts";
import { pulse } from "./watch.ts";

// The engine calls these by name. Arguments and results are JSON.

/** Tells nothing of the page, so the engine may call it in any frame, a blocked one too. */
export const HOUSEKEEPING = {
  dropAction,
  nextFrame,
  removeOverlay,
  shield,
  showActivity,
  showNotice,
  stayOutOfCache,
  twoFrames,
  unmask,
  unshield,
  whenLoaded,
  whenParsed,
};

/** Needs the right to read the frame. */
export const READS = {
  aim,
  beginAction,
  continueOutline,
  elementStates,
  endAction,
  findScroller,
  findText,
  focus,
  landAt,
  liftPoint,
  listImages,
  maskForCapture,
  matchSelector,
  mentionId,
  probeField,
  pulse,
  readField,
  scrollBy,
  scrollPosition,
  scrollTo,
  secretState,
  startOutline,
  typingShowed,
  viewport,
};

/** Needs the site's approval. */
export const ACTS = {
  selectEditor,
  takeFocus,
  writePicker,
  writeSelect,
  writeText,
};

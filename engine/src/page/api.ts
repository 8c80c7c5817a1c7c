import { beginAction, dropAction, endAction, shield, unshield } from "./action.ts";
import { aim, landAt, liftPoint } from "./aim.ts";
import { elementStates, findText } from "./conditions.ts";
import { pasteInEditor, selectInEditor } from "./fields/editor.ts";
import { unlockedField } from "./fields/enter.ts";
import { noteOtherOptions, readOptions } from "./fields/options.ts";
import { probeFields } from "./fields/probe.ts";
import { readField, readFields } from "./fields/read.ts";
import { listSegments } from "./fields/segments.ts";
import { planToggles } from "./fields/toggles.ts";
import { commitField, writePicker, writePlainTexts, writeSelect, writeText } from "./fields/write.ts";
import { dropFiles, noteChooser, probeUploadTarget, setFiles } from "./files.ts";
import { drawFilmFrame } from "./film.ts";
import { focus, takeFocus, typingShowed } from "./focus.ts";
import { pointOutOfFrame } from "./frames.ts";
import { listImages } from "./images.ts";
import { cornersOf, drawLabels, listLabels } from "./labels.ts";
import { maskForCapture, maskFrames, unmask } from "./masks.ts";
import { continueOutline, startOutline } from "./outline.ts";
import { stayOutOfCache } from "./page-cache.ts";
import { removeOverlay, showActivity, showNotice } from "./presence.ts";
import { findLines } from "./reading/find.ts";
import { inspectElement, inspectMatches, liftBoxes } from "./reading/inspect.ts";
import { readPassages } from "./reading/text.ts";
import { findScroller, scrollBy, scrollPosition, scrollTo, viewport } from "./scroll.ts";
import { secretState } from "./secrets.ts";
import { matchSelector } from "./select.ts";
import { nextFrame, twoFrames, whenLoaded, whenParsed } from "./timing.ts";
import { pulse } from "./watch.ts";
import { hasWebMcp } from "./webmcp.ts";
import { keepSecret, matchClues } from "./workflows/match.ts";
import { armRecorder, disarmRecorder } from "./workflows/recorder.ts";

// The engine calls these by name. Arguments and results are JSON.

/** Tells nothing of the page, so the engine may call it in any frame, a blocked one too. */
export const HOUSEKEEPING = {
  armRecorder,
  disarmRecorder,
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
  cornersOf,
  drawFilmFrame,
  drawLabels,
  elementStates,
  endAction,
  findLines,
  findScroller,
  findText,
  focus,
  hasWebMcp,
  inspectElement,
  inspectMatches,
  keepSecret,
  landAt,
  liftBoxes,
  liftPoint,
  listImages,
  listSegments,
  listLabels,
  maskForCapture,
  maskFrames,
  matchClues,
  matchSelector,
  pointOutOfFrame,
  noteOtherOptions,
  planToggles,
  probeFields,
  probeUploadTarget,
  pulse,
  readField,
  readFields,
  readOptions,
  readPassages,
  scrollBy,
  scrollPosition,
  scrollTo,
  secretState,
  startOutline,
  typingShowed,
  unlockedField,
  viewport,
};

/** Needs the site's approval. */
export const ACTS = {
  dropFiles,
  noteChooser,
  commitField,
  pasteInEditor,
  selectInEditor,
  setFiles,
  takeFocus,
  writePicker,
  writePlainTexts,
  writeSelect,
  writeText,
};

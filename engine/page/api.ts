import { beginAction, dropAction, endAction, shield, unshield } from "./acting/action.ts";
import { aim, landAt, liftPoint } from "./acting/aim.ts";
import { dropFiles, noteChooser, probeUploadTarget, setFiles } from "./acting/files.ts";
import { focus, takeFocus, typingShowed } from "./acting/focus.ts";
import { findScroller, scrollBy, scrollPosition, scrollTo, viewport } from "./acting/scroll.ts";
import { pulse } from "./acting/watch.ts";
import { drawFilmFrame } from "./capture/film.ts";
import { boxInView, drawLabels, listLabels } from "./capture/labels.ts";
import { maskForCapture, maskFrames, unmask } from "./capture/masks.ts";
import { liftBoxes } from "./dom/frames.ts";
import { matchSelector } from "./dom/select.ts";
import { nextFrame, twoFrames, whenLoaded, whenParsed } from "./dom/timing.ts";
import { secretState } from "./elements/secrets.ts";
import { readChips } from "./fields/chips.ts";
import { pasteInEditor, selectInEditor } from "./fields/editor.ts";
import { unlockedField } from "./fields/enter.ts";
import { noteOtherOptions, readOptions } from "./fields/options.ts";
import { probeFields } from "./fields/probe.ts";
import { readField, readFields } from "./fields/read.ts";
import { listSegments } from "./fields/segments.ts";
import { planToggles } from "./fields/toggles.ts";
import { openerOf } from "./fields/widget.ts";
import { commitField, writePicker, writePlainTexts, writeSelect, writeText } from "./fields/write.ts";
import { continueOutline, startOutline } from "./outline/outline.ts";
import { removeOverlay, showActivity, showNotice } from "./presence.ts";
import { elementStates, findText } from "./reading/conditions.ts";
import { findLines } from "./reading/find.ts";
import { listImages } from "./reading/images.ts";
import { inspectElement, inspectMatches } from "./reading/inspect.ts";
import { readPassages } from "./reading/text.ts";
import { keepSecret, matchClues } from "./recording/match.ts";
import { armRecorder, disarmRecorder } from "./recording/recorder.ts";
import { stayOutOfCache } from "./scripts/page-cache.ts";
import { hasWebMcp } from "./scripts/webmcp.ts";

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
  boxInView,
  continueOutline,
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
  listLabels,
  listSegments,
  maskForCapture,
  maskFrames,
  matchClues,
  matchSelector,
  noteOtherOptions,
  planToggles,
  probeFields,
  probeUploadTarget,
  pulse,
  readField,
  readFields,
  openerOf,
  readChips,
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

import { beginAction, endAction, endWatch, leaveAction, shield, unshield, watchFromNow } from "./acting/action.ts";
import { aim, landAt, liftPoint } from "./acting/aim.ts";
import { mayReadClipboard, pasteCopy } from "./acting/clipboard.ts";
import { dropFiles, noteChooser, probeUploadTarget, setFiles } from "./acting/files.ts";
import { focus, takeFocus } from "./acting/focus.ts";
import { findScroller, scrollBy, scrollPosition, scrollTo, viewport } from "./acting/scroll.ts";
import { expectFiles, noteAgentAtWork } from "./acting/surfaces.ts";
import { fateOfTyping } from "./acting/typing.ts";
import { drawFilmFrame } from "./capture/film.ts";
import { boxInView, drawLabels, listLabels } from "./capture/labels.ts";
import { maskForCapture, maskFrames, unmask } from "./capture/masks.ts";
import { redraw } from "./capture/redraw.ts";
import { shrinkPicture } from "./capture/thumbnail.ts";
import { liftBoxes } from "./dom/frames.ts";
import { stayOutOfCache } from "./dom/page-cache.ts";
import { hideOverlay, offerStop, removeOverlay, showActivity, showNotice } from "./dom/presence.ts";
import { nextFrame, twoFrames, whenLoaded, whenParsed } from "./dom/timing.ts";
import { hasWebMcp } from "./dom/webmcp.ts";
import { lockSecrets, secretState } from "./elements/secrets.ts";
import { dismissCalendar, readCalendar } from "./fields/calendars.ts";
import { noteOtherOptions, openerOf, readChips, readOptions } from "./fields/dropdown.ts";
import { echoesOf } from "./fields/echoes.ts";
import { pasteInEditor, selectInEditor } from "./fields/editor.ts";
import { unlockedField } from "./fields/enter.ts";
import { probeBody, probeFields } from "./fields/probe.ts";
import { readField, readFields } from "./fields/read.ts";
import { listSegments } from "./fields/segments.ts";
import { planToggles } from "./fields/toggles.ts";
import { commitField, writePicker, writePlainTexts, writeSelect, writeText } from "./fields/write.ts";
import { nameElement } from "./outline/describe.ts";
import { continueOutline, startOutline } from "./outline/outline.ts";
import { collectLateChanges } from "./reading/changes.ts";
import { elementStates, findText } from "./reading/conditions.ts";
import { findLines } from "./reading/find.ts";
import { listImages } from "./reading/images.ts";
import { inspectElement, inspectMatches } from "./reading/inspect.ts";
import { linkAddresses, originsUsed } from "./reading/outward.ts";
import { readOwnFile } from "./reading/own-files.ts";
import { findError, findPlaceholder, listNotices } from "./reading/placeholders.ts";
import { matchSelector, nameForPerson } from "./reading/select.ts";
import { fitLines } from "./reading/target.ts";
import { readPassages } from "./reading/text.ts";
import { beginMarking, endMarking, takeMarks } from "./recording/marks.ts";
import { keepSecret, matchClues } from "./recording/match.ts";
import { showsMessage } from "./recording/messages.ts";
import { armRecorder, disarmRecorder } from "./recording/recorder.ts";
import {
  findRows,
  isTurnedOff,
  lookAtRows,
  marginsOfRows,
  printOfRows,
  restoreRows,
  resumeRows,
  rewindRows,
  takeRows,
} from "./rows/extraction.ts";
import { readSignInPage } from "./signing-in/form.ts";
import { pulse } from "./watching/watch.ts";

export type { Aimed, Miss } from "./acting/aim.ts";
export type { Copy } from "./acting/clipboard.ts";
export type { FocusedField } from "./acting/focus.ts";
export type { InputReport } from "./acting/input-filter.ts";
export type { Axis, ScrollPosition, Viewport } from "./acting/scroll.ts";
export type { FilmFrame } from "./capture/film.ts";
export type { Box, Point } from "./dom/geometry.ts";
export type { CalendarPage } from "./fields/calendars.ts";
export type { Chips, OptionList } from "./fields/dropdown.ts";
export type { Place } from "./fields/place.ts";
export type { Field, FieldKind } from "./fields/probe.ts";
export type { Reading } from "./fields/read.ts";
export type { Segment, SegmentUnit } from "./fields/segments.ts";
export type { Named } from "./outline/identity.ts";
export type { OutlineChunk, OutlineRequest } from "./outline/outline.ts";
export type { InnerFrame } from "./reading/candidates.ts";
export type { Changes, LateChanges } from "./reading/changes.ts";
export type { ElementState } from "./reading/conditions.ts";
export type { Findings } from "./reading/find.ts";
export type { Inspection } from "./reading/inspect.ts";
export type { Fitting } from "./reading/target.ts";
export type { TextRequest } from "./reading/text.ts";
export type { Candidate } from "./recording/match.ts";
export type { Prospect } from "./rows/harvest.ts";
export type { LoginField, LoginForm, SignInPage } from "./signing-in/form.ts";
export type { Pulse } from "./watching/watch.ts";

// The engine calls these by name. Arguments and results are JSON.

/** Tells the agent nothing of the page, so the engine may call it in any frame, a blocked one too. */
export const HOUSEKEEPING = {
  armRecorder,
  beginMarking,
  disarmRecorder,
  endMarking,
  expectFiles,
  hideOverlay,
  linkAddresses,
  endWatch,
  leaveAction,
  nameForPerson,
  nextFrame,
  noteAgentAtWork,
  offerStop,
  originsUsed,
  redraw,
  removeOverlay,
  shield,
  showActivity,
  showNotice,
  stayOutOfCache,
  twoFrames,
  unmask,
  unshield,
  watchFromNow,
  whenLoaded,
  whenParsed,
};

/** Needs the right to read the frame. */
export const READS = {
  aim,
  beginAction,
  boxInView,
  collectLateChanges,
  continueOutline,
  drawFilmFrame,
  drawLabels,
  echoesOf,
  elementStates,
  endAction,
  fateOfTyping,
  findLines,
  findError,
  findPlaceholder,
  findRows,
  findScroller,
  findText,
  fitLines,
  focus,
  hasWebMcp,
  inspectElement,
  inspectMatches,
  isTurnedOff,
  keepSecret,
  landAt,
  liftBoxes,
  liftPoint,
  listImages,
  listLabels,
  listNotices,
  listSegments,
  lockSecrets,
  lookAtRows,
  marginsOfRows,
  maskForCapture,
  maskFrames,
  matchClues,
  matchSelector,
  mayReadClipboard,
  nameElement,
  noteOtherOptions,
  planToggles,
  printOfRows,
  probeBody,
  probeFields,
  probeUploadTarget,
  pulse,
  readField,
  readFields,
  openerOf,
  readCalendar,
  readChips,
  readOptions,
  readOwnFile,
  readPassages,
  readSignInPage,
  restoreRows,
  resumeRows,
  rewindRows,
  scrollBy,
  scrollPosition,
  scrollTo,
  secretState,
  showsMessage,
  shrinkPicture,
  startOutline,
  takeMarks,
  takeRows,
  unlockedField,
  viewport,
};

/** Needs the site's approval. */
export const ACTS = {
  dismissCalendar,
  dropFiles,
  noteChooser,
  commitField,
  pasteCopy,
  pasteInEditor,
  selectInEditor,
  setFiles,
  takeFocus,
  writePicker,
  writePlainTexts,
  writeSelect,
  writeText,
};

import { REF_MARK } from "../../common/bridge.ts";
import type { Aimed } from "../../page/acting/aim.ts";
import type { ScrollPosition } from "../../page/acting/scroll.ts";
import type { ACTS, HOUSEKEEPING, READS } from "../../page/api.ts";
import type { FakeClock } from "./clock.ts";
import { type ModelDocument, type ModelElement, pointOf } from "./document.ts";
import type { Receive } from "./inputs.ts";

/** Typed by the real page code, so that the model cannot drift from it unnoticed. */
export type PageFunctions = Partial<typeof HOUSEKEEPING & typeof READS & typeof ACTS>;

interface Place {
  page: ModelDocument;
  clock: FakeClock;
  overrides: PageFunctions;
}

const FRAME_MS = 16;
const VIEW = { width: 1280, height: 720 };

function mention({ role, name, id }: ModelElement): string {
  return `${role} "${name}" [${REF_MARK}${id}]`;
}

function reached(element: ModelElement): Aimed {
  const { id, kind } = element;
  const traits = { secret: false, editable: kind === "text", suggests: false, hasNativeList: false, shifted: false };
  return { id, mention: mention(element), point: pointOf(id), ...traits };
}

function housekeeping(page: ModelDocument, clock: FakeClock): PageFunctions {
  const nothing = (): void => {};
  return {
    expectFiles: nothing,
    noteAgentAtWork: nothing,
    endWatch: nothing,
    leaveAction: nothing,
    watchFromNow: nothing,
    removeOverlay: nothing,
    showActivity: nothing,
    showNotice: nothing,
    stayOutOfCache: nothing,
    nextFrame: () => clock.sleep(FRAME_MS),
    twoFrames: () => clock.sleep(2 * FRAME_MS),
    whenLoaded: async () => {},
    whenParsed: async () => {},
    unmask: () => true,
    unshield: async () => page.report,
    hideOverlay: nothing,
  };
}

function reads(page: ModelDocument, clock: FakeClock): PageFunctions {
  const named = (name: string | undefined): ModelElement[] => page.elements.filter((each) => each.name === name);
  return {
    beginAction: () => {},
    pulse: () => clock.sleep(FRAME_MS).then(() => ({ busy: false, changed: true, waiting: false, addedScopes: 0 })),
    findPlaceholder: () => null,
    listNotices: () => [],
    findError: () => undefined,
    endAction: () => ({
      invalid: [],
      lines: [],
      changes: [],
      rest: [],
      incomplete: false,
      newFrameIds: [],
      focus: null,
      passed: [],
      looks: { plain: [], faint: [] },
      ticked: false,
    }),
    collectLateChanges: () => null,
    startOutline: () => ({
      outlineId: 1,
      text: page.elements.map((each) => `${mention(each)}\n`).join(""),
      done: true,
    }),
    viewport: () => ({ ...VIEW, scrollX: 0, scrollY: 0, pageWidth: 1280, pageHeight: 5_000, devicePixelRatio: 1 }),
    maskForCapture: () => true,
    shrinkPicture: async (data) => data,
    secretState: () => ({ filled: false, shown: false }),
    nameForPerson: (id) => (typeof id === "number" ? { name: mention(page.element(id)) } : undefined),
    nameElement: (id) => mention(page.element(id)),
    lockSecrets: () => true,
    mayReadClipboard: async () => false,
    hasWebMcp: () => true,
    matchSelector(selector) {
      const first = named(selector.slice(1)).map((each) => ({ id: each.id, mention: mention(each) }));
      return { count: first.length, first };
    },
    matchClues: ({ name }) => named(name).map((each) => ({ ...reached(each), exact: true, disabled: false })),
    probeFields: (ids) =>
      ids
        .map((id) => page.element(id))
        .map((each) => ({
          ...reached(each),
          kind: each.kind ?? "text",
          hasCalendar: false,
          mayTakeList: false,
          type: "text",
          placeholder: "",
        })),
    readFields: (fields) => fields.map(({ id }) => ({ value: page.element(id).value, redrawn: false })),
    fateOfTyping: () => ({ showed: true, altered: false }),
    unlockedField: (id) => id,
    planToggles(id, wanted) {
      const element = page.element(id);
      const checked = String(wanted) === "true";
      return [{ id, mention: mention(element), checked, needsClick: checked !== (element.value === "true") }];
    },
    probeUploadTarget(id) {
      const element = page.element(id);
      return { ...reached(element), inputId: element.role === "file" ? id : undefined, pressable: false };
    },
  };
}

function aiming(page: ModelDocument): PageFunctions {
  return {
    aim({ id, press }) {
      if (press) page.raiseFilter();
      return reached(page.element(id));
    },
    landAt(point, press) {
      if (press) page.raiseFilter();
      return reached(page.elementAt(point) ?? page.element(1));
    },
    focus(filter) {
      if (filter?.fresh) page.raiseFilter();
      return { ...reached(page.focused), readOnly: false, mayHideRoot: false, onMac: false, report: page.report };
    },
  };
}

function scrolling(page: ModelDocument, receive: Receive): PageFunctions {
  const position = (): ScrollPosition => ({
    id: 1,
    mention: "the page",
    offset: page.scrollOffset,
    maxOffset: 5_000,
    viewSize: VIEW.height,
  });
  return {
    // The map scrolls by script, so it takes the wheel.
    findScroller: (id) => (id !== null && page.element(id).name === "Map" ? null : position()),
    scrollPosition: position,
    scrollBy(_id, _axis, distance) {
      receive(`scroll ${distance}`);
      page.scrollOffset += distance;
    },
  };
}

function acts(page: ModelDocument, receive: Receive): PageFunctions {
  const write = (id: number | null, value: string): string => {
    const element = page.element(id);
    receive(`write ${element.name} ${value}`);
    element.value = value;
    return value;
  };
  return {
    takeFocus(id) {
      page.focused = page.element(id);
      receive(`focus ${page.focused.name}`);
      return true;
    },
    writeText: (id, text) => ({ value: write(id, text), maxLength: -1 }),
    writePlainTexts: async (entries) => entries.map(({ id, text }) => write(id, text)).length,
    writeSelect: (id, labels) => write(id, labels.join()),
    setFiles: (id, files) => void write(id, files.map(({ name }) => name).join()),
    dropFiles: (id, files) => write(id, files.map(({ name }) => name).join()) !== "",
  };
}

/** What the page code would do on the model's form. */
export function pageFunction(name: string, { page, clock, overrides }: Place, receive: Receive): unknown {
  return (
    Reflect.get(overrides, name) ??
    Reflect.get(housekeeping(page, clock), name) ??
    Reflect.get(reads(page, clock), name) ??
    Reflect.get(aiming(page), name) ??
    Reflect.get(scrolling(page, receive), name) ??
    Reflect.get(acts(page, receive), name)
  );
}

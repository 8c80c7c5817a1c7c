import { type Scene, SITE } from "../model/scene.ts";

export interface Step {
  tool: string;
  input: object;
  /** What the browser gets when nothing goes wrong, in order. A batch has a list for each of its steps. */
  gets: string[][];
  prepare?(scene: Scene): void;
}

function step(tool: string, input: object, ...gets: string[]): Step {
  return { tool, input, gets: [gets] };
}

function batch(...steps: Step[]): Step {
  const actions = steps.map(({ tool, input }) => ({ name: tool, input }));
  return { tool: "browser_batch", input: { actions }, gets: steps.flatMap(({ gets }) => gets) };
}

function clickOn(name: string): string[] {
  return [`press ${name}`, `release ${name}`];
}

/** The shared tab, which `navigate` leads away only when it is named. */
const tabId = 1;
const ONE_TIME_LINK = `${SITE}/once`;
const files = [{ name: "cat.png", mimeType: "image/png", data: "AAAA" }];
const fields = ["Name", "Street", "City"].map((name) => ({ selector: `#${name}`, value: "x" }));

const click = step("computer", { action: "left_click", selector: "#Save" }, ...clickOn("Save"));
const type = step("computer", { action: "type", selector: "#Name", text: "ab😀" }, "key a", "key b", "key 😀");
const navigate = step("navigate", { tabId, url: ONE_TIME_LINK }, `navigate ${ONE_TIME_LINK}`);

/** One of every kind of step. */
export const STEPS = {
  click,
  "click on a point": step("computer", { action: "left_click", coordinate: [100, 50] }, ...clickOn("Save")),
  "double click": step(
    "computer",
    { action: "double_click", selector: "#Save" },
    ...clickOn("Save"),
    ...clickOn("Save"),
  ),
  type,
  key: step("computer", { action: "key", text: "ctrl+Enter" }, "key Control", "key Enter"),
  drag: step(
    "computer",
    { action: "left_click_drag", start_selector: "#Card", selector: "#Inbox" },
    "press Card",
    "release Inbox",
  ),
  hold: step("computer", { action: "left_click", selector: "#Save", duration: 2 }, ...clickOn("Save")),
  hover: step("computer", { action: "hover", selector: "#Save" }),
  scroll: step("computer", { action: "scroll", scroll_direction: "down", scroll_amount: 2 }, "scroll 200"),
  wheel: step("computer", { action: "scroll", scroll_direction: "down", selector: "#Map" }, "wheel Map"),
  "fill a text field": step("form_input", { selector: "#Name", value: "Ada" }, "write Name Ada"),
  "fill a select": step("form_input", { selector: "#Size", value: "Large" }, "write Size Large"),
  "fill a checkbox": step("form_input", { selector: "#Agree", value: true }, ...clickOn("Agree")),
  "fill a form": step("form_input", { fields }, "write Name x", "write Street x", "write City x"),
  upload: step("file_upload", { selector: "#Photo", files }, "write Photo cat.png"),
  "upload by a drop": step("file_upload", { selector: "#Inbox", files }, "write Inbox cat.png"),
  "answer a dialog": {
    ...step("handle_dialog", { accept: true }, "dialog accepted"),
    prepare: ({ tab }) => tab.openDialog("Order now?"),
  },
  script: step("javascript", { text: "order(1)" }, "script order(1)"),
  navigate,
  back: step("navigate", { tabId, url: "back" }, "navigate in history"),
  reload: step("navigate", { tabId, url: "reload" }, "navigate in history"),
  "new tab": step("tabs_create", { url: ONE_TIME_LINK }, `navigate ${ONE_TIME_LINK}`),
  "page tool": step("page_tools", { name: "order" }, "tool order"),
  cdp: step("cdp", { method: "Emulation.setTimezoneOverride", params: { timezoneId: "UTC" } }, "timezone UTC"),
  "replay a click": step("replay_step", { element: { name: "Save" } }, ...clickOn("Save")),
  "replay a value": step("replay_step", { element: { name: "Name" }, value: "Ada" }, "write Name Ada"),
  read: step("read_page", {}),
  screenshot: step("computer", { action: "screenshot" }),
  batch: batch(navigate, type, click),
} satisfies Record<string, Step>;

export type StepName = keyof typeof STEPS;

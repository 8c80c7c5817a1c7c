// Each way to call each tool, for the table of refusals.
import type { Json } from "../harness/index.ts";

export interface Row {
  tool: string;
  effect: "read" | "navigate" | "act" | "script";
  /** `tab`: the call is about the tab's page. `url`: about the address in `url`. `handle`: the tab, whatever it shows. */
  about: "tab" | "url" | "handle" | "nothing";
  input: Json;
}

const FILE = { name: "a.txt", mimeType: "text/plain", data: "YQ==" };
const CLICK = { action: "left_click", selector: "button" };

function rows(tool: string, effect: Row["effect"], about: Row["about"], ...inputs: Json[]): Row[] {
  return inputs.map((input) => ({ tool, effect, about, input }));
}

export const ROWS: Row[] = [
  ...rows("tabs_context", "read", "nothing", {}),
  ...rows("tabs_create", "navigate", "url", {}),
  ...rows("tabs_close", "navigate", "handle", {}),
  ...rows("tabs_switch", "act", "tab", {}),
  ...rows("navigate", "navigate", "url", {}),
  ...rows("read_page", "read", "tab", {}),
  ...rows("find", "read", "tab", { query: "button" }),
  ...rows("get_page_text", "read", "tab", {}),
  ...rows("inspect", "read", "tab", { selector: "button" }),
  ...rows("wait_for", "read", "tab", { selector: "button", timeout: 1 }),
  ...rows("computer", "read", "tab", { action: "screenshot" }, { action: "hover", selector: "button" }),
  ...rows(
    "computer",
    "act",
    "tab",
    CLICK,
    { action: "type", selector: "#note", text: "x" },
    { action: "key", text: "x" },
    { action: "left_click_drag", start_coordinate: [20, 20], coordinate: [60, 20] },
  ),
  ...rows("form_input", "act", "tab", { selector: "#note", value: "x" }),
  ...rows("javascript", "script", "tab", { text: "touched.push('script'), document.body.innerText" }),
  ...rows("handle_dialog", "act", "tab", { accept: true }),
  ...rows("browser_batch", "act", "tab", { actions: [{ name: "computer", input: CLICK }] }),
  ...rows("read_console_messages", "read", "tab", {}),
  ...rows("read_network_requests", "act", "tab", {}),
  ...rows("file_upload", "act", "tab", { selector: "[type=file]", files: [FILE] }),
  ...rows("upload_image", "act", "tab", { selector: "[type=file]" }),
  ...rows("downloads", "read", "nothing", {}),
  ...rows("save", "read", "tab", { what: "pdf" }, { what: "markdown" }, { what: "screenshot" }),
  ...rows("save", "navigate", "tab", { what: "url", url: "/report.js" }),
  ...rows("extract", "read", "tab", {}),
  ...rows("run_program", "act", "tab", { code: `await tools.computer(${JSON.stringify(CLICK)})` }),
  ...rows("resize_window", "navigate", "tab", { width: 700, height: 500 }),
  ...rows("gif_creator", "read", "tab", { action: "start_recording" }),
  ...rows("ask_user", "read", "tab", { message: "Please sign in." }),
  ...rows("sign_in", "act", "tab", {}),
  ...rows("page_tools", "read", "tab", {}),
  ...rows("page_tools", "act", "tab", { name: "order", input: {} }),
  ...rows("workflow", "act", "url", { action: "run", name: "order" }),
  ...rows("cdp", "act", "tab", { method: "Page.getLayoutMetrics" }),
];

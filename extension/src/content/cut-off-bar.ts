import { part } from "../overlay/part.ts";
import { TopLayer } from "../overlay/top-layer.ts";
import { say } from "../words.ts";

// The worker runs this in a page that it has cut off. Unlike the agent's bar, it needs no debugger.
const reload = part("button", "reload", say("cutOffReload"));
const text = part("div", "text", part("div", "headline", say("cutOff")), part("div", "detail", say("cutOffWhy")));
const bar = part("div", "bar aside", text, reload);
const layer = new TopLayer(part("div", "stage waiting", bar));

bar.role = "alert";
reload.addEventListener("click", (event) => event.isTrusted && location.reload());
// The one message that the worker sends to a page says that it may send again.
chrome.runtime.onMessage.addListener(() => layer.lower());
layer.raise();

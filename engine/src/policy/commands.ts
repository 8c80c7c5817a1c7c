import { quote, ToolError } from "@hermes-tabs/shared-protocol";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";

// Which of the commands that an agent names itself, through the `cdp` tool, may be sent.

type Command = keyof ProtocolMapping.Commands;

/** None of these runs code, sends input, navigates, or reads content, cookies or storage. */
const ALLOWED_WITH_A_PERSON: readonly string[] = [
  "Emulation.clearDeviceMetricsOverride",
  "Emulation.setCPUThrottlingRate",
  "Emulation.setDeviceMetricsOverride",
  "Emulation.setEmulatedMedia",
  "Emulation.setEmulatedVisionDeficiency",
  "Emulation.setLocaleOverride",
  "Emulation.setTimezoneOverride",
  "Network.emulateNetworkConditions",
  "Network.setCacheDisabled",
  "Page.getFrameTree",
  "Page.getLayoutMetrics",
  "Performance.disable",
  "Performance.enable",
  "Performance.getMetrics",
  "Runtime.getHeapUsage",
] satisfies Command[];

/** These domains stay within the tab and its session's cookies and storage. */
const TAB_DOMAINS = [
  "Accessibility",
  "Animation",
  "Audits",
  "CacheStorage",
  "Console",
  "CSS",
  "Debugger",
  "DeviceOrientation",
  "DOM",
  "DOMDebugger",
  "DOMSnapshot",
  "DOMStorage",
  "Emulation",
  "HeapProfiler",
  "IndexedDB",
  "Input",
  "IO",
  "LayerTree",
  "Log",
  "Media",
  "Network",
  "Overlay",
  "Page",
  "Performance",
  "PerformanceTimeline",
  "Profiler",
  "Runtime",
  "WebAudio",
  "WebAuthn",
];
/** These name files, load past the request guard, or hand the browser compiled code. */
const REACHING_OUT = [
  "DOM.getFileInfo",
  "DOM.setFileInputFiles",
  "Input.dispatchDragEvent",
  "Network.continueInterceptedRequest",
  "Network.loadNetworkResource",
  "Network.setRequestInterception",
  "Page.addCompilationCache",
  "Page.setDownloadBehavior",
];

export function refusalWithAPerson(method: string): ToolError | undefined {
  if (ALLOWED_WITH_A_PERSON.includes(method)) return undefined;
  return new ToolError("denied", {
    cause: `${quote(method, 80)} is not allowed in the user's browser.`,
    next: `Use the other tools, or one of ${ALLOWED_WITH_A_PERSON.join(", ")}.`,
  });
}

export function refusalWhenHosted(method: string): ToolError | undefined {
  const staysInTab = TAB_DOMAINS.includes(method.split(".")[0] ?? "") && !REACHING_OUT.includes(method);
  if (staysInTab || method === "Browser.getVersion") return undefined;
  return new ToolError("denied", {
    cause: `${quote(method, 80)} is not among the commands that stay within your tab, away from other sessions and the machine's files.`,
    next: "Use the other tools for tabs and files, or a domain such as Page, DOM, Runtime, Network or Emulation.",
  });
}

// An error's message can quote a page, an address, typed text or a token. So a fault keeps none of it, except for
// the phrases in these lists. Add one when reports would be clearer with it.

/** What a browser says when something has gone away by itself, which happens all day. */
export const ROUTINE_PHRASES = [
  "Cannot access",
  "Cannot find context",
  "Could not find node",
  "Could not find object",
  "Debugger is not attached",
  "Detached while handling",
  "Execution context was destroyed",
  "Frame with the given",
  "Inspected target navigated or closed",
  "Invalid InterceptionId",
  "No dialog is showing",
  "No frame",
  "No node",
  "No session with given id",
  "No tab with id",
  "No target with given id",
  "No window with id",
  "Not attached to an active page",
  "Session with given id not found",
  "Target closed",
  "operation was aborted",
  "uniqueContextId not found",
];

/** What `fetch` says, in a TypeError that is no mistake in the code. */
export const NETWORK_PHRASES = ["fetch failed", "Failed to fetch", "terminated"];

export const OTHER_PHRASES = [
  "before initialization",
  "Cannot destructure",
  "Cannot read properties of null",
  "Cannot read properties of undefined",
  "Cannot set properties of",
  "Internal error",
  "Invalid array length",
  "Invalid parameters",
  "Invalid string length",
  "Invalid URL",
  "is not a function",
  "is not defined",
  "is not iterable",
  "JSON",
  "Maximum call stack size exceeded",
  "No matching signature",
  "Not allowed",
  "quota",
  "Target crashed",
  "timed out",
  "wasn't found",
];

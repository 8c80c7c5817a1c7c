export * from "./api.ts";
export { createEngine } from "./create-engine.ts";
// For a backend without CDP, which brings handlers of its own.
export { Call } from "./gate/call.ts";
export type { PageEffect } from "./gate/permit.ts";
export { MODIFIER_KEYS, onlyLeaves, parseKeys, parseModifiers } from "./input/keys.ts";
export * from "./policy/refusals.ts";
export * from "./policy/scripts.ts";
export * from "./policy/typing.ts";
export * from "./policy/urls.ts";
export * from "./policy/verdict.ts";
export type * from "./ports.ts";
export { describePage } from "./reply/compose.ts";
export { SettingsKeeper } from "./state/settings-keeper.ts";
export { Queue } from "./tab/queue.ts";
export { tabClosed } from "./tab/tab-keeper.ts";
export { runSteps } from "./tools/batch.ts";
export { showValue } from "./tools/javascript.ts";
export { addressOf, historyMove } from "./tools/navigate.ts";

export * from "./api.ts";
export { createEngine } from "./create-engine.ts";
export * from "./policy/refusals.ts";
export * from "./policy/scripts.ts";
export * from "./policy/typing.ts";
export * from "./policy/urls.ts";
export * from "./policy/verdict.ts";
export type * from "./ports.ts";
export { SettingsKeeper } from "./state/settings-keeper.ts";

// The browser's own surfaces, which it shows over a page and of which the debugger reports nothing.

/** Dispatched on `performance`, which all worlds of a document share, and whose listeners outlast `document.open`. */
export const SURFACE_EVENT = "hermes-tabs:surface";
/** Takes a `SurfaceNews` as JSON. It is bound in the engine's world alone. */
export const SURFACE_BINDING = "hermesTabsSurface";

/** `app` is an address that another program would open. */
export type Surface =
  | "print"
  | "open file"
  | "save file"
  | "folder"
  | "location"
  | "notifications"
  | "camera"
  | "screen"
  | "clipboard"
  | "device"
  | "passkey"
  | "payment"
  | "share"
  | "sign-in"
  | "app"
  | "other";

/**
 * `wanted`: the page is about to open it, and the engine's world may cancel that, which makes it `held`.
 * `asked`: it is not yet known whether the browser will prompt for the permission.
 */
export interface SurfaceNews {
  surface: Surface;
  state: "wanted" | "held" | "asked" | "open" | "closed";
}

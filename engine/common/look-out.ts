export const LOOK_OUT_BINDING = "hermesTabsLookOut";

/** `shut` is a document that may have no storage, such as a sandboxed one. */
export type Report =
  | { kind: "storage"; origin: string; isTop: boolean; storage: "empty" | "used" | "shut" }
  | { kind: "touch"; isPassword: boolean };

interface Touch {
  isTrusted: boolean;
  type: string;
  composedPath(): { type?: string }[];
}

declare const window: {
  top: unknown;
  origin: string;
  localStorage: { length: number };
  sessionStorage: { length: number };
  addEventListener(type: string, listener: (event: Touch) => void, options: object): void;
} & Record<typeof LOOK_OUT_BINDING, (json: string) => void>;

// These run in the engine's world, and are sent as source, so they name nothing outside themselves.

/** Before a page's first script, this tells whether the site has kept anything. No value is read. */
export function reportStorage(binding: typeof LOOK_OUT_BINDING): void {
  const report: Report = { kind: "storage", origin: window.origin, isTop: window === window.top, storage: "shut" };
  try {
    report.storage = window.localStorage.length + window.sessionStorage.length > 0 ? "used" : "empty";
  } catch {
    // The browser refuses such a document its storage.
  }
  window[binding](JSON.stringify(report));
}

/** Tells of each press, and of input in a password field, either of which may be the person signing in. */
export function reportTouches(binding: typeof LOOK_OUT_BINDING): void {
  for (const type of ["pointerdown", "input"]) {
    window.addEventListener(
      type,
      (event) => {
        const isPassword = type === "input" && event.composedPath()[0]?.type === "password";
        const report: Report = { kind: "touch", isPassword };
        if (isPassword || (event.isTrusted && type === "pointerdown")) window[binding](JSON.stringify(report));
      },
      { capture: true, passive: true },
    );
  }
}

import * as z from "zod";

export const inspectionSchema = z.object({
  hasSecrets: z.boolean(),
  secretsFilled: z.boolean(),
  /** Frames of other origins, whose contents and real addresses cannot be seen. */
  hasOpaqueFrames: z.boolean(),
  focus: z.enum(["plain", "secret", "unknown"]),
  /** What a plain field at the focus holds. */
  focusValue: z.string().nullish(),
  x: z.number(),
  y: z.number(),
  viewHeight: z.number(),
});
export type Inspection = z.infer<typeof inspectionSchema>;

/** Runs in the page, from its source text, so it uses nothing from outside itself. */
function inspectPage(): Inspection {
  const memory = globalThis as Record<symbol, WeakSet<Element> | undefined>;
  const key = Symbol.for("hermes-tabs");
  // Every call inspects first, so a field stays secret after its "show password" button is pressed.
  const secrets = memory[key] ?? new WeakSet();
  memory[key] = secrets;
  const found = { hasSecrets: false, secretsFilled: false, hasOpaqueFrames: false };
  const isFrame = (element: Element): boolean => element.matches("iframe, frame");
  const inside = (element: Element): Document | ShadowRoot | null =>
    isFrame(element) ? (element as HTMLIFrameElement).contentDocument : element.shadowRoot;

  const walk = (root: Document | ShadowRoot): void => {
    for (const element of Array.from(root.querySelectorAll("*"))) {
      const inner = inside(element);
      if (inner) walk(inner);
      else if (isFrame(element)) found.hasOpaqueFrames = true;
      if (!element.matches("input, textarea, [contenteditable]")) continue;
      const field = element as HTMLInputElement;
      const masked = /disc|circle|square/.test(getComputedStyle(field).getPropertyValue("-webkit-text-security"));
      const marked = /-password|one-time-code|cc-number|cc-csc/i.test(field.getAttribute("autocomplete") ?? "");
      if (field.type === "password" || masked || marked) secrets.add(field);
      if (!secrets.has(field)) continue;
      found.hasSecrets = true;
      found.secretsFilled ||= Boolean(field.value ?? field.textContent);
    }
  };
  walk(document);

  let focused = document.activeElement;
  while (focused && inside(focused)?.activeElement) focused = inside(focused)?.activeElement ?? null;
  // What has the focus and could not have taken it holds a closed shadow root, and the real field is in there.
  const takesFocus = "body, input, textarea, select, button, summary, a, [tabindex], [contenteditable]";
  const known = focused?.matches(takesFocus) && !isFrame(focused);
  const focus = focused && secrets.has(focused) ? "secret" : known ? "plain" : "unknown";
  const { value, isContentEditable, textContent } = (focus === "plain" ? focused : {}) as HTMLInputElement;
  const focusValue = isContentEditable ? textContent : value?.toString();
  return { ...found, focus, focusValue, x: Math.round(scrollX), y: Math.round(scrollY), viewHeight: innerHeight };
}

export const INSPECT_EXPRESSION = `(${inspectPage})()`;

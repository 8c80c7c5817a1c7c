import * as z from "zod";

/**
 * What a call may do to a page; the gate judges it and hands out only these powers.
 * `script` is judged by the `scripts` setting, and `steps` has the effect of each of its steps.
 */
export type Effect = "read" | "navigate" | "act" | "script" | "steps";

/** The smallest tool set that lists a tool. An `internal` tool is listed by none and cannot be called over MCP. */
export type Listing = "core" | "default" | "full" | "internal";

type Target = "tab" | "browser" | "relay";

export interface ToolDeclaration<
  Name extends string = string,
  Input extends z.ZodObject = z.ZodObject,
  Where extends Target = Target,
  Effects extends Effect = Effect,
> {
  name: Name;
  description: string;
  listing: Listing;
  /** `tab` calls queue on one tab; `browser` calls need none; `relay` calls are run by the relay. */
  target: Where;
  /** The strongest effect that a call can have. */
  effect: Effects;
  /** The effect of one call, where it depends on the arguments. */
  effectOf?(input: z.output<Input>): Effects;
  /** Listed as read-only, which lets clients send a call again. Only for tools that merely look. */
  resendable?: true;
  input: Input;
  /** Arguments whose text goes into a field, at any depth. The audit log hides them unless the field was plain. */
  typed: readonly string[];
  /** A right call, shown beside an argument error and in the reference. */
  example: z.input<Input>;
}

export type InputOf<Tool extends ToolDeclaration> = z.output<Tool["input"]>;

export function defineTool<
  const Name extends string,
  Input extends z.ZodObject,
  Where extends Target,
  Effects extends Effect,
>(declaration: ToolDeclaration<Name, Input, Where, Effects>): ToolDeclaration<Name, Input, Where, Effects> {
  return declaration;
}

/** `ref_12`, `[ref_12]`, `e12`, `[e12]`, `@e12` and `12` all give 12. */
export function parseRef(text: string): number | undefined {
  const digits = /^\[?(?:ref=)?@?(?:ref_?|e)?(\d{1,15})\]?$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export const ref = z.string().refine((text) => parseRef(text) !== undefined, {
  error: 'expected a ref such as "ref_12" (words go in "target", and CSS goes in "selector")',
});
export const coordinate = z.array(z.number()).length(2);

export const onTab = { tabId: z.int().optional() };
/** Words for one element, as `find` takes them. */
export const target = z.string().trim().min(1).max(300);
export const onElement = { ref: ref.optional(), target: target.optional(), selector: z.string().min(1).optional() };
export const summarised = { action_summary: z.string().optional() };

export interface ElementName {
  ref?: string;
  target?: string;
  selector?: string;
}

export function namesElement(input: ElementName): boolean {
  return (input.ref ?? input.target ?? input.selector) !== undefined;
}

// The parts of a style that the readers care about, and what can set each of them.

/** Each aspect, with the names of the properties and shorthands that set it. */
const SETTERS = {
  background: /^background/,
  bidi: /^unicode-bidi/,
  clipPath: /^clip-path/,
  content: /^content$/,
  contentVisibility: /^content-visibility/,
  cursor: /^cursor/,
  decoration: /^text-decoration/,
  display: /^(display|float|writing-mode|-webkit-(line-clamp|box-orient)|line-clamp)/,
  fontSize: /^(font(-size|-family)?$|zoom|math-depth|text-size-adjust)/,
  margin: /^margin/,
  masking: /^-webkit-text-security/,
  opacity: /^opacity/,
  overflow: /^overflow(?!-wrap)/,
  position: /^position/,
  transform: /^(transform|translate|scale|zoom|text-indent)/,
  verticalAlign: /^(vertical-align|baseline)/,
  visibility: /^visibility/,
  webkitTextFillColor: /^(color|-webkit-text-fill-color|forced-color)/,
  whiteSpaceCollapse: /^white-space/,
};
const SETS_ANYTHING = /^(all$|animation)/;

/**
 * `apart`: its values may differ from those of an element with the same tag and classes, in the same surroundings.
 * `display` says that of its display alone.
 */
export type Aspect = keyof typeof SETTERS | "apart";

/** The aspects that may be set on an element. In all others it has its parent's value, or the initial one. */
export type Styling = Readonly<Record<Aspect, boolean>>;

const ASPECTS = [...Object.keys(SETTERS), "apart"] as Aspect[];

/** What is read of one element for all its like. Each element is asked for any other aspect itself. */
export const SHARED_ASPECTS: readonly Aspect[] = [
  "background",
  "cursor",
  "fontSize",
  "opacity",
  "position",
  "webkitTextFillColor",
  "whiteSpaceCollapse",
];

export function stylingWith(isSet: (aspect: Aspect) => boolean): Styling {
  return Object.fromEntries(ASPECTS.map((aspect) => [aspect, isSet(aspect)])) as Styling;
}

export const ANY_STYLING = stylingWith(() => true);

export function aspectsSetBy(property: string): Aspect[] {
  if (SETS_ANYTHING.test(property)) return ASPECTS;
  return ASPECTS.filter((aspect) => aspect !== "apart" && SETTERS[aspect].test(property));
}

function tagsWith(aspects: Aspect[], tags: string): [string, Aspect[]][] {
  return tags.split(" ").map((tag) => [tag, aspects]);
}

/**
 * What the browser's own sheet sets, less its margins, underlines and bidi isolation, which change no text.
 * A tag that is not here may have anything.
 */
export const BROWSER_ASPECTS: ReadonlyMap<string, Aspect[]> = new Map([
  ...tagsWith([], "span b strong i em cite var dfn br"),
  ...tagsWith([], "div p ul ol li dl dt dd blockquote figure section article main nav aside header footer"),
  ...tagsWith([], "thead tbody tfoot tr td th"),
  ...tagsWith(["fontSize"], "h1 h2 h3 h4 h5 h6"),
  ...tagsWith(["fontSize"], "code kbd samp tt small"),
  ...tagsWith(["fontSize", "whiteSpaceCollapse"], "pre"),
  ...tagsWith(["cursor", "webkitTextFillColor"], "a"),
  ...tagsWith(ASPECTS, "body table"),
]);

/** The attributes that style nothing by themselves, as `style`, `dir` or `bgcolor` do. */
export const STYLELESS_ATTRIBUTE = /^(id|href|title|role|rel|target|tabindex|colspan|rowspan|(aria|data)-.*)$/;

/** Replies advise tools of the catalog. By such a tool's name: what to say instead, in a set that does not list it. */
export type StandIns = Readonly<Record<string, string>>;

/** For tools that have no counterpart. A reply uses a tool's name as a noun. */
export const LEFT_TO_THE_USER: StandIns = { ask_user: "a message from you", file_upload: "the user's help" };

/** Quoted text, a page's Markdown, an address, and the list of tools that can be called. */
const NOT_ADVICE = [
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"/,
  /<page-text-(?<mark>\w+)>.*?<\/page-text-\k<mark>>/,
  /\b(?:https?|data|blob):\S+/,
  /Use one of: [^\n]*/,
];
/** `find` is also a plain word, and names the tool only where one is proposed. */
const TOOL_NAME = /\b(?:[a-z]+(?:_[a-z]+)+|navigate|computer|(?<=[Uu]se |, |or )find)\b/;
/** Two tools may have one stand-in. */
const SAID_TWICE = /\b(?<once>\w+_\w+)(?:(?:, | or )\k<once>\b)+/;

function replaceInAdvice(text: string, pattern: RegExp, replace: (match: string) => string): string {
  const passedOver = NOT_ADVICE.map(({ source }) => source).join("|");
  return text.replace(
    new RegExp(`(${passedOver})|${pattern.source}`, "gs"),
    (match, kept?: string) => kept ?? replace(match),
  );
}

/** What a page wrote stays as it is, and so does the name that the agent has called. */
export function withStandIns(text: string, standIns: StandIns, called: string): string {
  const reworded = replaceInAdvice(text, TOOL_NAME, (name) => (name !== called && standIns[name]) || name);
  return reworded === text ? text : replaceInAdvice(reworded, SAID_TWICE, (names) => names.replace(/\W.*/, ""));
}

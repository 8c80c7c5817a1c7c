import { identifierFrom, secretMark } from "./recording.ts";

const SECRET = `pass(?:word|wort|phrase|code)|kennwort|pwd?|pin|token|secret|api[ -]?key|otp|cv[cv]|security answer|(?:one-time|verification|security|2fa) code`;
const QUOTED = `"[^"]{1,200}"|'[^']{1,200}'|[“„][^“”]{1,200}[“”]`;
/** A password may have spaces in it, so it ends only where its clause does. */
const UP_TO_CLAUSE_END = String.raw`\S.*?(?=[,;]\s|\.?$|\.\s|\s(?:and|then|into|in|on|und|dann)\s)`;
/** After one of these, the sentence speaks about a secret without giving it. */
const NO_VALUE =
  /^(and|then|or|into|in|on|at|to|for|from|of|with|if|when|that|which|is|the|a|your|my|again|field|box|prompt|page|link|button|manager|reset|policy|und|dann|aus|ein|für|eingeben)(?=[\s.,;]|$)/i;

/** "with password hunter2", "set the PIN field to 1234" */
const VALUE_AFTER = new RegExp(
  String.raw`\b(${SECRET})((?: field| box)?(?:\s*[:=]\s*|\s+(?:(?:is|ist|to|with|of|lautet):?\s+)?))(${QUOTED}|${UP_TO_CLAUSE_END})`,
  "gi",
);
/** "type hunter2 into the password field", "with hunter2 as password" */
const VALUE_BEFORE = new RegExp(
  String.raw`(${QUOTED}|(?<=\s|^)\S{1,200})(\s+(?:as|als|in|into|for)\s+(?:(?:the|my|your|das)\s+)?)(${SECRET})\b`,
  "gi",
);
const NO_VALUE_BEFORE = /^(it|this|that|them|click|type|fill|put|key|log|sign|ask|wait|look|here|there|password)$/i;

function outsideMarks(text: string, rewrite: (part: string) => string): string {
  const parts = text.split(/(\{SECRET:[^{}]+\})/);
  return parts.map((part, index) => (index % 2 === 0 ? rewrite(part) : part)).join("");
}

/** Takes the secrets out of a step that a person has put in words. In doubt, a word goes. */
export function maskSpokenSecrets(text: string): string {
  const markFor = (name: string): string => secretMark(identifierFrom(name));
  const maskAfter = (_: string, name: string, link: string, value: string): string => {
    const isNoValue = NO_VALUE.test(value) && !/[:=]/.test(link);
    // What follows a word that is no value may still give another secret.
    return name + link + (isNoValue ? maskSpokenSecrets(value) : markFor(name));
  };
  const maskBefore = (whole: string, value: string, link: string, name: string): string =>
    NO_VALUE_BEFORE.test(value) ? whole : markFor(name) + link + name;
  const first = outsideMarks(text, (part) => part.replace(VALUE_BEFORE, maskBefore));
  return outsideMarks(first, (part) => part.replace(VALUE_AFTER, maskAfter));
}

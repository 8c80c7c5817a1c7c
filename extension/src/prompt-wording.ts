import type { Answer, Deed, Question } from "@hermes-tabs/engine";
import { describeChange } from "./change-wording.ts";
import type { Prompt } from "./messages.ts";
import { say, type WordKey } from "./words.ts";

/** A plain yes, and Done, are `once`. */
export type Choice = Answer;

export interface PromptWording {
  title: string;
  /** The site, or whatever else the question is about. */
  subject: string;
  explanation: string;
  /** The agent's own words. */
  quotation?: string;
  items?: string[];
  takesNote?: boolean;
  /** What "once" covers: each step in our words, with what it enters and the agent's words for it. */
  steps?: { deed: string; detail: string; isAddress: boolean; quotation: string | undefined }[];
  /** `quick` labels the choice in the notification, which has room for two short ones. */
  choices: { choice: Choice; label: string; quick?: string }[];
}

const WANTS: Record<Question["wants"], [title: WordKey, explanation: WordKey]> = {
  read: ["askRead", "askReadWhy"],
  send: ["askSend", "askSendWhy"],
  act: ["askAct", "askActWhy"],
  script: ["askScript", "askScriptWhy"],
};

function yesOrNo(): PromptWording["choices"] {
  return [
    { choice: "once", label: say("answerAllow") },
    { choice: "no", label: say("answerNo") },
  ];
}

/** Only where reading is all that the call needs, and the page has an origin to keep the rule under. */
function readOnlyChoice({ wants, origin }: Question): PromptWording["choices"] {
  const fits = (wants === "read" || wants === "send") && origin.startsWith("http");
  return fits ? [{ choice: "read", label: say("answerRead") }] : [];
}

/** Leaves out what already stands above: the address, or the words that a whole batch shares. */
function wordDeed(
  { kind, element, within, detail, summary }: Deed,
  previous: Deed | undefined,
  address: string | undefined,
): NonNullable<PromptWording["steps"]>[number] {
  const deed = element ? say("deedOn", say(`deed_${kind}`), element) : say(`deed_${kind}`);
  return {
    deed: element && within ? say("deedWithin", deed, within) : deed,
    detail: detail === address ? "" : detail,
    isAddress: kind === "open",
    quotation: summary === previous?.summary ? undefined : summary,
  };
}

function explanationOf({ wants, stopped, deeds }: Question): string {
  const coversScript = wants === "act" && deeds.some(({ kind }) => kind === "script");
  const sentences = [stopped && say("askStopped"), say(WANTS[wants][1]), coversScript && say("askScriptWhy")];
  return sentences.filter(Boolean).join(" ");
}

export function wordPrompt(prompt: Prompt): PromptWording {
  switch (prompt.kind) {
    case "site":
      return {
        title: say(WANTS[prompt.wants][0]),
        subject: prompt.origin,
        explanation: explanationOf(prompt),
        steps: prompt.deeds.map((deed, index) => wordDeed(deed, prompt.deeds[index - 1], prompt.address)),
        items: prompt.address === undefined ? undefined : [prompt.address],
        choices: [
          { choice: "once", label: say("answerOnce") },
          ...readOnlyChoice(prompt),
          { choice: "session", label: say("answerSession"), quick: say("quickSession") },
          { choice: "always", label: say("answerAlways") },
          { choice: "all_1h", label: say("answerAllHour"), quick: say("quickAllHour") },
          { choice: "no", label: say("answerNo") },
        ],
      };
    case "handover":
      return {
        title: say(prompt.pick ? "askPick" : "askHandover"),
        subject: prompt.origin,
        explanation: prompt.pick
          ? `${say("askPickWhy")} ${prompt.message ? "" : say("askPickUnasked")}`
          : say("askHandoverWhy"),
        takesNote: prompt.pick,
        quotation: prompt.message,
        choices: [
          { choice: "once", label: say("answerDone"), quick: say("answerDone") },
          { choice: "no", label: say("answerDecline") },
        ],
      };
    case "upload":
      return {
        title: say("askUpload"),
        subject: prompt.origin,
        explanation: say("askUploadWhy"),
        items: prompt.paths,
        choices: yesOrNo(),
      };
    case "file":
      return {
        title: say("askFile"),
        subject: prompt.session,
        explanation: say("askFileWhy"),
        items: prompt.paths,
        choices: yesOrNo(),
      };
    case "resize":
      return {
        title: say("askResize"),
        subject: `${prompt.width} × ${prompt.height}`,
        explanation: say("askResizeWhy"),
        choices: yesOrNo(),
      };
    case "clipboard":
      return {
        title: say("askClipboard"),
        subject: prompt.origin,
        explanation: say("askClipboardWhy"),
        choices: yesOrNo(),
      };
    case "signIn":
      return {
        title: say("askSignIn"),
        subject: prompt.origin,
        explanation: say(prompt.held ? "askSignInHeldWhy" : "askSignInWhy"),
        items: [prompt.account ? say("signInAccount", prompt.account) : say("signInNoAccount")],
        choices: yesOrNo(),
      };
    case "record":
      return { title: say("askRecord"), subject: prompt.origin, explanation: say("askRecordWhy"), choices: yesOrNo() };
    case "loosen":
      return {
        title: say("askLoosen"),
        subject: say("askLoosenSubject"),
        explanation: say("askLoosenWhy"),
        items: describeChange(prompt.change),
        choices: yesOrNo(),
      };
  }
}

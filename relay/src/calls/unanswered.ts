import { ToolError, type ValidCall } from "@hermes-tabs/shared-protocol";
import { NoAnswer, RequestFailed } from "../browsers/browser.ts";
import { onlyReads } from "./steps.ts";

/** Says truly what became of a call that the browser did not answer with a reply. Other errors pass through. */
export function explainUnanswered(error: unknown, call: ValidCall): unknown {
  if (error instanceof RequestFailed && error.kind === "unsupported") {
    return new ToolError("unsupported", { cause: error.message, next: "Ask the user to update the extension." });
  }
  if (!(error instanceof NoAnswer)) return error;
  if (!onlyReads(call)) {
    return new ToolError("result_unknown", {
      cause: `${error.message} The call may or may not have run, and it is not sent again.`,
      next: "Read the page to see where it stands before you repeat it.",
    });
  }
  return error.reason === "timeout"
    ? new ToolError("timeout", { cause: error.message, next: "Try again." })
    : new ToolError("no_browser", {
        cause: `${error.message} There is no browser connected for the moment.`,
        next: "It reconnects by itself: try again in a few seconds.",
      });
}

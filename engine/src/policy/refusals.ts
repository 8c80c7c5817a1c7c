import { advise, quote, ToolError } from "@hermes-tabs/shared-protocol";

const LEAVE_TO_USER = advise`Leave it to the user: ${"ask_user"} hands them the tab.`;

export function disabled(): ToolError {
  return new ToolError("disabled", {
    cause: "The user has switched hermes-tabs off.",
    next: "Ask them to switch it on in the extension's options.",
  });
}

export function restrictedUrl(): ToolError {
  return new ToolError("restricted_url", {
    cause: "That address is off limits: only http, https, data and about:blank pages can be used, and never the relay.",
    next: "Navigate to a web page, or leave this to the user.",
  });
}

export function blockedSite(): ToolError {
  return new ToolError("blocked_site", {
    cause: "The user has blocked that site, so it cannot even be read.",
    next: "Do not look for another way in; tell the user.",
  });
}

export function notShared(): ToolError {
  return new ToolError("not_shared", {
    cause: "That tab is neither yours nor shared with you.",
    next: advise`Use one from ${"tabs_context"}, open your own with ${"navigate"}, or ask the user to share it with the toolbar button.`,
  });
}

/** An agent that was between calls when Stop came must not be advised to open the site again. */
export function takenBack(): ToolError {
  return new ToolError("not_shared", stopped().explanation);
}

export function readOnly(why: string): ToolError {
  return new ToolError("denied", {
    cause: `${why}, so you may only read.`,
    next: "Tell the user what you wanted to do.",
  });
}

export function declined(origin: string, answered: boolean): ToolError {
  return new ToolError("denied", {
    cause: `The user ${answered ? "did not allow" : "did not answer in time whether to allow"} this on ${origin}.`,
    next: "Do not retry unasked; tell the user what you wanted to do.",
  });
}

export function notAnsweredYet(origin: string): ToolError {
  return new ToolError("timeout", {
    cause: `The call ran out of time while waiting for the user's answer about ${origin}. The question stays open.`,
    next: "Send the steps that have not run again, unchanged, to go on waiting.",
  });
}

export function stopped(): ToolError {
  return new ToolError("stopped", {
    cause: "The user pressed Stop and took the tab back.",
    next: "Do not go on; ask the user what they want.",
  });
}

export function scriptBlocked(cause: string): ToolError {
  return new ToolError("script_blocked", {
    cause,
    next: advise`Use ${["read_page", "find", "get_page_text"]} to read, and ${["computer", "form_input"]} to act.`,
  });
}

export function passwordField(cause: string): ToolError {
  return new ToolError("password_field", { cause, next: LEAVE_TO_USER });
}

export function signInDeclined(origin: string): ToolError {
  return new ToolError("denied", {
    cause: `The user did not allow signing in to ${origin}.`,
    next: "Do not retry unasked; tell the user what you wanted to do.",
  });
}

export function nobodyToConfirm(origin: string): ToolError {
  return new ToolError("denied", {
    cause: `Signing in to ${origin} needs the user's yes, and nobody sits at this browser.`,
    next: "The user can allow it by storing each of its secrets with `hermes-tabs secret set --unattended`.",
  });
}

export function foreignFrame(origin: string): ToolError {
  return new ToolError("foreign_frame", {
    cause: `The field is in a frame of another site, ${quote(origin)}, where typing needs tier full.`,
    next: LEAVE_TO_USER,
  });
}

/** The tab shows a warning in place of its page, and the browser lets no extension's debugger near one. */
export class BrowserWarning extends ToolError {
  constructor() {
    super("navigation_failed", {
      cause: "The browser shows a warning in place of the page, most likely about the site's certificate.",
      next: advise`Tell the user, who alone should decide to go on. Leave with ${"navigate"}.`,
    });
  }
}

export function tabClosed(tabId: number): ToolError {
  return new ToolError("tab_closed", {
    cause: `Tab ${tabId} is closed.`,
    next: advise`Use ${"tabs_context"} to see the open tabs, or ${"navigate"} to open one.`,
  });
}

export function handedOver(): ToolError {
  return new ToolError("tab_busy", {
    cause: "The tab is with the user until they press Done.",
    next: advise`Call ${"ask_user"} to wait for that, or go on in another tab with ${"tabs_create"}.`,
  });
}

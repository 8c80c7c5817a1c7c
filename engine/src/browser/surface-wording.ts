import { type Advice, advise, type Explanation, joinAdvice } from "@hermes-tabs/shared-protocol";
import type { Surface } from "../../common/surfaces.ts";

const permission = (what: string): string => `The page waits at the browser's prompt for permission ${what}.`;

const SURFACES: Record<Surface, string> = {
  print: "The page asked to print. The print preview would freeze it, so that was cancelled and nothing was printed.",
  "open file": "The page asked for a file.",
  "save file": "The page asked where to save a file. That picker was cancelled, and nothing was saved.",
  folder: "The page asked for a folder. That picker was cancelled.",
  location: permission("to know the location"),
  notifications: permission("to show notifications"),
  camera: permission("to use the camera or microphone"),
  screen: permission("to record the screen"),
  clipboard: permission("to read the clipboard"),
  device: permission("to use a device"),
  other: permission("to use more of the computer"),
  passkey: "The page waits at the browser's prompt for a passkey or security key.",
  payment: "The page waits at the browser's payment sheet.",
  share: "The page waits at the system's sheet for sharing.",
  "sign-in": "A frame or a request waits at the browser's sign-in prompt, which keeps all input from the page.",
  app: "The page asked to open another program. If the browser prompts for that, it keeps all input from the page.",
};

export const PRINT_PREVIEW: Explanation = {
  cause: "The browser's print preview is open, and freezes the page.",
  next: advise`Ask the user to close it, or leave the page with ${"navigate"}.`,
};

export function isSurface(name: string): name is Surface {
  return Object.hasOwn(SURFACES, name);
}

function wayOn(hasPerson: boolean): Advice {
  return hasPerson
    ? advise`Only the user can go on from there: if the task needs it, use ${"ask_user"}.`
    : advise`Only a person could go on from there, and nobody sits at this browser: find another way, or tell the user.`;
}

export function describeSurface(surface: Surface, isOpen: boolean, hasPerson: boolean): Advice {
  if (surface === "print" && isOpen) return joinAdvice(PRINT_PREVIEW.cause, " ", PRINT_PREVIEW.next);
  return joinAdvice(SURFACES[surface], " ", wayOn(hasPerson));
}

export function isCertificateFailure(errorText: string | undefined): boolean {
  return errorText?.includes("_CERT") ?? false;
}

/** For a load that ended at a prompt or a warning of the browser's. Undefined for any other failure. */
export function explainStop(
  address: string,
  errorText: string | undefined,
  hasPerson: boolean,
): Explanation | undefined {
  if (errorText === "net::ERR_INVALID_AUTH_CREDENTIALS") {
    const cause = `${address} wants a sign-in, with a name and password in the browser's own prompt.`;
    return { cause, next: wayOn(hasPerson) };
  }
  if (!isCertificateFailure(errorText)) return undefined;
  return {
    cause: `${address} did not load, because of a certificate that is not trusted or is missing (${errorText}).`,
    next: advise`Tell the user, who alone should decide to go on. Leave with ${"navigate"}.`,
  };
}

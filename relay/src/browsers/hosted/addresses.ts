import { METADATA_HOSTS } from "@hermes-tabs/engine";
import { ToolError } from "@hermes-tabs/shared-protocol";
import { kindOfDestination } from "./names.ts";

/** Request patterns that match at least every link-local address, in the spelling that a browser sends. */
export const LINK_LOCAL_PATTERNS = ["*169.254.*", "*://[*", "*@[*", ...METADATA_HOSTS.map((host) => `*${host}*`)];

/** Why a browser may not go to an address, if it may not. */
export function addressRefusal(url: URL, reachesPrivate: boolean): ToolError | undefined {
  const kind = kindOfDestination(url);
  if (kind === "public" || (kind === "private" && reachesPrivate)) return undefined;
  return new ToolError("private_address", {
    cause: `Blocked: URL targets a private or internal address (${url.host}).`,
    next:
      kind === "link-local"
        ? "Link-local and cloud metadata addresses never open. Go to another address."
        : "A cloud browser may not go there, even by a redirect. Navigate to it directly with HERMES_TABS_AUTO_LOCAL_FOR_PRIVATE_URLS on, or ask the user to set HERMES_TABS_ALLOW_PRIVATE_URLS=1.",
  });
}

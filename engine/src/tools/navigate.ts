import {
  historyMove,
  type navigate,
  parseTypedUrl,
  quote,
  ToolError,
  type tabsCreate,
} from "@hermes-tabs/shared-protocol";
import type { Handler, Outcome } from "../gate/handler.ts";
import type { Navigator } from "../gate/powers/navigator.ts";
import type { Reader } from "../gate/powers/reader.ts";
import { travel } from "../steps/navigation.ts";
import { arrive } from "../steps/watching/arrival.ts";

export function addressOf(text = "about:blank"): URL {
  const url = parseTypedUrl(text || "about:blank");
  if (url) return url;
  throw new ToolError("invalid_input", {
    cause: `${quote(text, 120)} is not an address.`,
    next: 'Give one such as "https://example.com".',
  });
}

async function show(navigator: Navigator, { url }: { url?: string }): Promise<Outcome> {
  const move = historyMove(url ?? "");
  const { world, url: formerUrl } = navigator.top;
  const lines = await travel(navigator, () => (move ? navigator.move(move) : navigator.open(addressOf(url))));
  const onlyMoved = !move && world && navigator.top.world === world && navigator.top.url !== formerUrl;
  return { lines: [onlyMoved ? "(not loaded anew, as only the part after # differs)" : "", ...lines], aboutPage: true };
}

const NAVIGATING = {
  runsWithout: "page",
  navigate: show,
  afterLostLink: async (reader: Reader): Promise<Outcome> => ({ lines: await arrive(reader), aboutPage: true }),
} as const;

export const goToPage: Handler<typeof navigate> = {
  ...NAVIGATING,
  destination: ({ url }) => (historyMove(url) ? {} : { url: addressOf(url) }),
};

export const createTab: Handler<typeof tabsCreate> = {
  ...NAVIGATING,
  destination: ({ url, active = false }) => ({ url: addressOf(url), newTab: { active } }),
};

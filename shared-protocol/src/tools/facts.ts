import * as z from "zod";
import { defineTool, onTab } from "./define.ts";

export const pageFacts = defineTool({
  name: "page_facts",
  description: "Facts about a page as values, for the tool sets that reply in JSON.",
  listing: "internal",
  target: "tab",
  effect: "read",
  input: z.strictObject({ about: z.enum(["structure", "images", "position", "place"]), ...onTab }),
  typed: [],
  example: { about: "structure" },
});

export interface FrameFact {
  id: string;
  url: string;
  /** 0 for the top frame. */
  depth: number;
  parentId?: string;
  outOfProcess: boolean;
}

export interface DialogFact {
  id: string;
  type: string;
  message: string;
}

export interface ImageFact {
  src: string;
  alt: string;
  width: number;
  height: number;
}

/** The reply's `data`, by `about`. Only `structure` can be asked while a dialog is open. */
export interface PageFacts {
  /** Parents come before their children, and blocked frames are left out. */
  structure: { frames: FrameFact[]; dialog?: DialogFact };
  /** For the relay alone, so nobody is asked. `relatives` are the agent's popups and openers of this tab. */
  place: { loginOrigin: string | undefined; relatives: number[]; document?: string };
  images: { images: ImageFact[] };
  position: { position: { x: number; y: number } | undefined };
}

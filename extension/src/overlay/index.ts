import { installPage } from "@hermes-tabs/engine/page";
import { PageOverlay } from "./overlay.ts";
import type { OverlayWords } from "./words.ts";

/** Bound by the wrapper that the worker puts around this bundle. */
declare const OVERLAY_WORDS: OverlayWords;

installPage((tell) => new PageOverlay(OVERLAY_WORDS, tell));

import type { Frame } from "../../browser/frame.ts";
import type { Tab } from "../../browser/tab.ts";
import type { Grants } from "../../state/grants.ts";
import type { Refs } from "../../state/refs.ts";
import type { Permit } from "../permit.ts";
import type { Step } from "../step.ts";

/** The step that is told news of a tab. It hears only of what it may read. */
export interface Onlooker {
  readonly step: Step;
  readonly tab: Tab;
  readonly top: Frame;
  readonly permit: Permit;
  readonly parts: { grants: Grants; refs: Refs };
  mayRead(frame: Frame): boolean;
}

import { dropFailure } from "@hermes-tabs/shared-protocol";
import { type Dialog, describeDialog } from "../browser/dialogs.ts";
import type { Tab } from "../browser/tab.ts";
import { Permit } from "./permit.ts";
import type { Rules } from "./rules.ts";

/** Answers a tab's dialogs as the settings say. One that opens while no agent is at work is the person's own. */
export function applyDialogPolicy(rules: Rules, tab: Tab): void {
  tab.dialogs.opened.on((dialog) => {
    const grant = rules.grants.get(tab.tabId);
    if (!grant || grant.handedOver !== undefined || (grant.session === undefined && !tab.awake)) return;
    const permit = new Permit(rules, undefined, tab.tabId);
    const site = tab.frames.get(dialog.frameId)?.site();
    const answer = (which: Dialog, accept: boolean, why: string): void => {
      if (tab.dialogs.open !== which) return;
      const description = permit.allows(site, "read") ? describeDialog(which) : `${which.type} dialog`;
      tab.dialogs.tell(`${accept ? "Accepted" : "Dismissed"} ${description}, ${why}.`);
      void dropFailure(tab.dialogs.answer(accept));
    };
    const { dialogPolicy, dialogTimeoutSeconds } = rules.settings.current();
    if (dialogPolicy !== "must_respond") {
      answer(dialog, dialogPolicy === "auto_accept" && permit.allows(site, "act"), "by the user's dialogPolicy");
      return;
    }
    const cancel = tab.clock.after(dialogTimeoutSeconds * 1000, () => answer(dialog, false, "as nobody answered it"));
    const unsubscribe = tab.cdp.news.on(() => {
      if (tab.dialogs.open === dialog) return;
      cancel();
      unsubscribe();
    });
  });
}

import { ignoreFailure } from "../base/waiting.ts";
import { type Dialog, describeDialog } from "../browser/dialogs.ts";
import type { Tab } from "../browser/tab.ts";
import type { Services } from "../services.ts";
import { standingPermit } from "./permit.ts";

/** Answers a tab's dialogs as the settings say. One that opens while no agent is at work is the person's own. */
export function applyDialogPolicy(services: Services, tab: Tab): void {
  tab.dialogs.opened.on((dialog) => {
    const grant = services.grants.get(tab.tabId);
    if (!grant || grant.handedOver !== undefined || (grant.session === undefined && !tab.awake)) return;
    const permit = standingPermit(services, tab.tabId);
    const site = tab.frames.get(dialog.frameId)?.site();
    const answer = (which: Dialog, accept: boolean, why: string): void => {
      if (tab.dialogs.open !== which) return;
      const description = permit.allows(site, "read") ? describeDialog(which) : `${which.type} dialog`;
      tab.dialogs.tell(`${accept ? "Accepted" : "Dismissed"} ${description}, ${why}.`);
      void ignoreFailure(tab.dialogs.answer(accept));
    };
    const { dialogPolicy, dialogTimeoutSeconds } = services.settings.current();
    if (dialogPolicy !== "must_respond") {
      answer(dialog, dialogPolicy === "auto_accept" && permit.allows(site, "act"), "by the user's dialogPolicy");
      return;
    }
    const timer = setTimeout(() => answer(dialog, false, "as nobody answered it"), dialogTimeoutSeconds * 1000);
    const unsubscribe = tab.cdp.news.on(() => {
      if (tab.dialogs.open === dialog) return;
      clearTimeout(timer);
      unsubscribe();
    });
  });
}

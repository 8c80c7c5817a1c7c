import type { Host } from "../base/ports.ts";
import { Grants } from "../state/grants.ts";
import { SessionState } from "../state/session-state.ts";
import { SettingsKeeper } from "../state/settings-keeper.ts";
import { Questions } from "./questions.ts";

type RulesHost = Pick<Host, "clock" | "store" | "notify" | "person" | "ownOrigins" | "checkAddress" | "allowPasswords">;

/** All that verdicts are made from. */
export interface Rules {
  host: RulesHost;
  settings: SettingsKeeper;
  grants: Grants;
  questions: Questions;
}

/** Opens what verdicts are made from, as it was left in the host's stores. */
export async function loadRules(host: RulesHost): Promise<Rules & { state: SessionState }> {
  const [state, settings] = await Promise.all([SessionState.load(host.store.session), SettingsKeeper.load(host)]);
  const grants = new Grants(state);
  return { host, state, settings, grants, questions: new Questions(host, settings, grants) };
}

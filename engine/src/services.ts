import type { Host } from "./base/ports.ts";
import type { TabKeeper } from "./browser/tab-keeper.ts";
import type { HandOvers } from "./gate/hand-overs.ts";
import type { Questions } from "./gate/questions.ts";
import type { ScriptGuard } from "./gate/script-guard.ts";
import type { Grants } from "./state/grants.ts";
import type { Refs } from "./state/refs.ts";
import type { SettingsKeeper } from "./state/settings-keeper.ts";
import type { TypedSecrets } from "./state/typed-secrets.ts";
import type { Films } from "./steps/capture/films.ts";
import type { Images } from "./steps/capture/images.ts";
import type { Logs } from "./steps/logs/logs.ts";

/** The parts of one engine. */
export interface Services {
  host: Host;
  settings: SettingsKeeper;
  grants: Grants;
  refs: Refs;
  tabs: TabKeeper;
  questions: Questions;
  handOvers: HandOvers;
  scriptGuard: ScriptGuard;
  typedSecrets: TypedSecrets;
  logs: Logs;
  media: { images: Images; films: Films };
  /** By session, the agent's first tab while it opens. */
  openings: Map<string, Promise<number>>;
}

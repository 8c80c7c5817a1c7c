import type { HandOvers } from "./gate/hand-overs.ts";
import type { Questions } from "./gate/questions.ts";
import type { ScriptGuard } from "./gate/script-guard.ts";
import type { Logs } from "./logs/logs.ts";
import type { Films } from "./media/films.ts";
import type { Images } from "./media/images.ts";
import type { Host } from "./ports.ts";
import type { Grants } from "./state/grants.ts";
import type { Refs } from "./state/refs.ts";
import type { SettingsKeeper } from "./state/settings-keeper.ts";
import type { TabKeeper } from "./tab/tab-keeper.ts";
import type { TypedSecrets } from "./workflows/typed-secrets.ts";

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

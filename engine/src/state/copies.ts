import { keepNewest } from "@hermes-tabs/shared-protocol";

const MAX_SESSIONS = 20;

/** By type, as on a clipboard. */
type Contents = Record<string, string>;

/** What each session copied last. It is kept in memory alone; once it is lost, a paste asks. */
export class Copies {
  private readonly bySession = new Map<string, Contents>();

  get(session: string): Contents | undefined {
    return this.bySession.get(session);
  }

  keep(session: string, contents: Contents): void {
    this.bySession.delete(session);
    if (Object.values(contents).some(Boolean)) this.bySession.set(session, contents);
    keepNewest(this.bySession, MAX_SESSIONS);
  }
}

import { Journal, loadRules, systemClock } from "@hermes-tabs/engine";
import {
  type JournalEntry,
  MAX_PICTURES_PER_REQUEST,
  messageOf,
  oldestFirst,
  type RequestParams,
  type RequestResult,
} from "@hermes-tabs/shared-protocol";
import { JournalFolder } from "../../browsers/hosted/journal-folder.ts";
import { hostedStore } from "../../browsers/hosted/store.ts";
import { Failure, systemCodeOf } from "../../failure.ts";
import { say } from "../../terminal.ts";
import { type ClientFlags, RelayClient, RelayNotRunning } from "../relay-client.ts";

type Wanted = RequestParams<"readJournal">;
type Pictures = Record<string, string>;

interface Source {
  entries: JournalEntry[];
  pictures(ids: string[]): Promise<Pictures>;
}

async function fromBrowser(relay: RelayClient, wanted: Wanted): Promise<Source> {
  const { entries } = await relay.admin<RequestResult<"readJournal">>("/admin/journal", wanted);
  const pictures = async (ids: string[]): Promise<Pictures> =>
    (await relay.admin<RequestResult<"readJournalPictures">>("/admin/journal/pictures", { ids })).pictures;
  return { entries, pictures };
}

async function fromFolder(home: string, wanted: Wanted): Promise<Source> {
  const rules = await loadRules({ clock: systemClock, store: hostedStore(home), notify() {}, ownOrigins: () => [] });
  const journal = new Journal(rules, new JournalFolder(home));
  try {
    return { entries: await journal.read(wanted), pictures: (ids) => journal.pictures(ids) };
  } catch (error) {
    if (!systemCodeOf(error)) throw error;
    throw new Failure(`Cannot read the journal in ${home} (${messageOf(error)}). Check the folder's permissions.`);
  } finally {
    await journal.close();
  }
}

/** Each connected browser has a journal, and that of the hosted backends can be read with none of them running. */
async function sourcesOf(flags: ClientFlags, wanted: Wanted): Promise<Source[]> {
  const relay = new RelayClient(flags);
  const { home } = relay.config;
  if (flags.browser) return [await fromBrowser(relay, wanted)];
  const hasFolder = new JournalFolder(home).exists;
  const { browsers } = await relay.status().catch((error: unknown) => {
    if (error instanceof RelayNotRunning && hasFolder) return { browsers: [] };
    throw error;
  });
  if (browsers.length === 0 && !hasFolder)
    throw new Failure("The journal is kept in the browser, and none is connected. Open yours, and try again.");
  if (browsers.length === 0) say("No browser is connected, so this is the journal of the hosted backends alone.");
  const own = browsers.filter(({ backend }) => backend === "extension");
  const hosted = browsers.find(({ backend }) => backend !== "extension");
  return Promise.all([
    ...[...own, ...(hosted ? [hosted] : [])].map(({ id }) =>
      fromBrowser(new RelayClient({ ...flags, browser: id }), wanted),
    ),
    ...(hasFolder && !hosted ? [fromFolder(home, wanted)] : []),
  ]);
}

/** All journals as one, oldest first. */
export async function readJournals(flags: ClientFlags, wanted: Wanted): Promise<Source> {
  const sources = await sourcesOf(flags, wanted);
  return {
    entries: sources.flatMap(({ entries }) => entries).sort(oldestFirst),
    async pictures(ids) {
      const asked = new Set(ids);
      const found: Pictures = {};
      for (const source of sources) {
        const own = source.entries.flatMap(({ id, pictureBytes }) => (pictureBytes && asked.has(id) ? id : []));
        while (own.length > 0) Object.assign(found, await source.pictures(own.splice(0, MAX_PICTURES_PER_REQUEST)));
      }
      return found;
    },
  };
}

import { withoutBlocked } from "@hermes-tabs/shared-protocol";
import { type JSX, render } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../../words.ts";
import { useOverview } from "../worker.ts";
import { Agents } from "./agents.tsx";
import { useEntries } from "./entries.ts";
import { Journal } from "./journal.tsx";
import { TopBar } from "./top-bar.tsx";
import { Waiting } from "./waiting.tsx";

function Panel(): JSX.Element | null {
  const overview = useOverview();
  const stored = useEntries();
  const blockedSites = overview?.settings.blockedSites ?? [];
  const entries = useMemo(
    () => stored?.map((entry) => withoutBlocked(entry, blockedSites)),
    [stored, blockedSites.join()],
  );
  if (!overview) return null;
  return (
    <>
      <TopBar overview={overview} />
      <main>
        {overview.prompts.map((view, place) => (
          <Waiting key={view.id} {...view} place={place} />
        ))}
        <Agents overview={overview} entries={entries ?? []} />
        {entries && <Journal entries={entries} />}
      </main>
    </>
  );
}

document.documentElement.lang = say("language");
render(<Panel />, document.body);

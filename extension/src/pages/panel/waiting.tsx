import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { raiseTab } from "../../host/tabs.ts";
import type { OpenPromptView } from "../../messages.ts";
import { wordPrompt } from "../../prompt-wording.ts";
import { say } from "../../words.ts";
import { NoteField } from "../note-field.tsx";
import { PromptDetails } from "../prompt-details.tsx";
import { command } from "../worker.ts";

/** A click that was meant for what stood here before must be no answer. */
const DEAF_AT_FIRST_MS = 700;

/** A question or a hand-over, with the same words and answers as its window. */
export function Waiting({ id, prompt, waiting, place }: OpenPromptView & { place: number }): JSX.Element {
  const wording = wordPrompt(prompt);
  const [readyAt, setReadyAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setReadyAt(place), DEAF_AT_FIRST_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return (
    <section class="card question" aria-labelledby={id}>
      <h2 id={id} aria-live="assertive">
        {wording.title} <strong>{wording.subject}</strong>
      </h2>
      <div class="details">
        <PromptDetails {...wording} />
      </div>
      {wording.takesNote && <NoteField id={id} />}
      <div class="choices">
        {wording.choices.map(({ choice, label }) => (
          <button
            key={choice}
            type="button"
            value={choice}
            class={choice === "once" ? "primary" : ""}
            disabled={readyAt !== place}
            onClick={() => command({ do: "answer", id, choice })}
          >
            {label}
          </button>
        ))}
      </div>
      <div class="row small quiet">
        <p class="line grow">{prompt.kind === "site" && say("askedBy", prompt.session)}</p>
        {"tabId" in prompt && prompt.tabId >= 0 && (
          <button type="button" class="plain" onClick={() => raiseTab(prompt.tabId)}>
            {say("showTab")}
          </button>
        )}
      </div>
      {waiting > 0 && <p class="small">{say("moreWaiting", String(waiting))}</p>}
    </section>
  );
}

import { type JSX, render } from "preact";
import { raiseTab } from "../../host/tabs.ts";
import type { Prompt, PromptView } from "../../messages.ts";
import { type Choice, wordPrompt } from "../../prompt-wording.ts";
import { say } from "../../words.ts";
import { NoteField } from "../note-field.tsx";
import { PromptDetails } from "../prompt-details.tsx";

/** A click that was meant for whatever lay beneath this window must find no button. */
const EMPTY_AT_FIRST_MS = 500;
const TYPING_PAUSE_MS = 1_500;
/** More than a title bar takes, so the browser has put its debugger notice into this window too. */
const FRAME_WITH_NOTICE_PX = 50;

/** A question comes back over the tab, or it would be buried. In a hand-over, the tab needs the keyboard. */
async function showTab({ kind, tabId }: Extract<Prompt, { tabId: number }>): Promise<void> {
  await raiseTab(tabId);
  if (kind !== "handover") await chrome.windows.update(chrome.windows.WINDOW_ID_CURRENT, { focused: true });
}

function Question({ prompt, waiting, choose }: PromptView & { choose(choice: Choice): void }): JSX.Element {
  const wording = wordPrompt(prompt);
  const { title, subject, choices } = wording;
  return (
    <main aria-labelledby="title" aria-describedby="details">
      {outerHeight - innerHeight > FRAME_WITH_NOTICE_PX && <p class="aside quiet">{say("noticeIsNoAnswer")}</p>}
      <header>
        <img src="../icons/128.png" alt="" width="44" height="44" />
        <h1 id="title">
          {title} <strong>{subject}</strong>
        </h1>
      </header>
      <div class="details" id="details">
        <PromptDetails {...wording} />
      </div>
      {wording.takesNote && <NoteField id={worker.name} />}
      <div class="choices">
        {choices.map(({ choice, label }) => (
          <button
            key={choice}
            type="button"
            value={choice}
            class={choice === "once" ? "primary" : ""}
            onClick={() => choose(choice)}
          >
            {label}
          </button>
        ))}
      </div>
      {waiting > 0 && (
        <p class="aside" role="status">
          {say("moreWaiting", String(waiting))}
        </p>
      )}
      {"tabId" in prompt && (
        <footer class="quiet">
          <span>{prompt.kind === "site" && say("askedBy", prompt.session)}</span>
          {prompt.tabId >= 0 && (
            <button type="button" class="plain" onClick={() => showTab(prompt)}>
              {say("showTab")}
            </button>
          )}
        </footer>
      )}
    </main>
  );
}

const worker = chrome.runtime.connect({ name: location.hash.slice(1) });
const choose = (choice: Choice): void => worker.postMessage(choice);

document.documentElement.lang = say("language");
// The question died with the worker.
worker.onDisconnect.addListener(() => close());
worker.onMessage.addListener((view: PromptView) => {
  const draw = (): void => render(<Question {...view} choose={choose} />, document.body);
  setTimeout(() => {
    draw();
    // The debugger notice comes and goes by itself.
    window.onresize = draw;
  }, EMPTY_AT_FIRST_MS - performance.now());
});

let strayKeysUntilMs = 0;
addEventListener("keydown", (event) => {
  if (event.key === "Escape") choose("no");
  if (event.target instanceof HTMLTextAreaElement) return;
  // A letter shows that the person is typing for another window. The Tab or Enter after it is no answer.
  const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!isLetter && event.timeStamp > strayKeysUntilMs) return;
  strayKeysUntilMs = event.timeStamp + TYPING_PAUSE_MS;
  event.preventDefault();
});

import { MAX_NOTE_CHARS } from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { say } from "../words.ts";
import { command } from "./worker.ts";

/** The worker gets each change, since Done can also be pressed in another window or in the notification. */
export function NoteField({ id }: { id: string }): JSX.Element {
  return (
    <label class="note">
      {say("pickNote")}
      <textarea
        rows={3}
        maxLength={MAX_NOTE_CHARS}
        onInput={({ currentTarget }) => command({ do: "note", id, note: currentTarget.value })}
      />
    </label>
  );
}

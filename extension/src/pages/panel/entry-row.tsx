import {
  addressOfEntry,
  type JournalEntry,
  type Remark,
  shorten,
  tellEntry,
  weightOf,
} from "@hermes-tabs/shared-protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../words.ts";
import { store } from "./entries.ts";
import { Icon } from "./icon.tsx";
import { LANGUAGE, MINUTES, SECONDS, word } from "./language.ts";

/** Until the row is opened. */
const MAX_WRITES = 3;
const MAX_WRITE_CHARS = 60;

function Said({ remark }: { remark: Remark | undefined }): JSX.Element | null {
  return remark ? <span class={`remark ${remark.tone}`}>{remark.text}</span> : null;
}

function Picture({ id }: { id: string }): JSX.Element {
  const [data, setData] = useState<string>();
  useEffect(() => void store.loadPicture(id).then(setData), [id]);
  return <span class="picture">{data && <img src={`data:image/jpeg;base64,${data}`} alt={word("picture")} />}</span>;
}

/** One step or question. Opening it shows its page, all its writes and its picture. */
export function EntryRow({ entry }: { entry: JournalEntry }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { id, atMs, title, pictureBytes, answer } = entry;
  const { headline, within, detail, ending, writes, quotation } = tellEntry(entry, LANGUAGE);
  const weight = weightOf(entry);
  const isChange = weight === "change";
  const shownWrites = isOpen ? writes : isChange ? writes.slice(0, MAX_WRITES) : [];
  return (
    <li class={`entry ${weight} ${isOpen ? "open" : ""}`}>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => getSelection()?.isCollapsed !== false && setOpen(!isOpen)}
      >
        <time dateTime={new Date(atMs).toISOString()}>{MINUTES.format(atMs)}</time>
        <span class="words">
          <span class="headline">{headline}</span>
          {(detail || within) && <span class="particulars">{[detail, within].filter(Boolean).join(" ")}</span>}
          {ending && (
            <span class="small">
              <Said remark={ending} />
            </span>
          )}
          {shownWrites.map(({ text, answer, request }) => (
            <span key={`${request} ${text}`} class="write small" title={request}>
              {isOpen ? text : shorten(text, MAX_WRITE_CHARS)} <Said remark={answer} />
            </span>
          ))}
          {isChange && writes.length > shownWrites.length && (
            <span class="small quiet">{word("andMore", writes.length - shownWrites.length)}</span>
          )}
          {quotation && (isOpen || isChange || answer) && <span class="quotation small quiet">{quotation}</span>}
          {isOpen && (
            <span class="small quiet">
              {[title, addressOfEntry(entry), SECONDS.format(atMs)].filter(Boolean).join(" · ")}
            </span>
          )}
        </span>
        {pictureBytes !== undefined &&
          (isOpen || isChange ? (
            <Picture id={id} />
          ) : (
            <span class="pictured" title={say("panelHasPicture")}>
              <Icon name="picture" />
            </span>
          ))}
      </button>
    </li>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../words.ts";

/** Draws the start of a long list, and more of it on request. That keeps the panel quick however full the journal is. */
export function Some(props: { total: number; step: number; children(count: number): JSX.Element[] }): JSX.Element {
  const [count, setCount] = useState(props.step);
  const list = useRef<HTMLDivElement>(null);
  function showMore(): void {
    // The button may go, and the keyboard should go on from the last row that was there.
    [...(list.current?.querySelectorAll<HTMLElement>("button, summary") ?? [])].at(-2)?.focus({ preventScroll: true });
    setCount(count + props.step * 2);
  }
  return (
    <div class="some" ref={list}>
      {props.children(count)}
      {props.total > count && (
        <button type="button" class="plain more" onClick={showMore}>
          {say("panelEarlier")}
        </button>
      )}
    </div>
  );
}

import { focusedElement } from "../dom/tree.ts";
import { sendClipboardEvent } from "../elements/code.ts";
import { refuseSecret } from "../fields/enter.ts";

/** What a copy put on the clipboard, by type. Empty where that could not be seen. */
export type Copy = Record<string, string>;

function selectionAsCopy(): Copy {
  const selection = getSelection();
  const text = selection?.toString();
  if (!selection || !text) return {};
  if (focusedElement()?.matches("input,textarea")) return { "text/plain": text };
  // A document without a window loads and runs nothing of what it is given.
  const { body } = document.implementation.createHTMLDocument();
  body.append(selection.getRangeAt(0).cloneContents());
  const holdsField = body.querySelector("input,textarea,[contenteditable]") !== null;
  return holdsField ? { "text/plain": text } : { "text/plain": text, "text/html": body.innerHTML };
}

/** Follows a copy or cut of the agent's along its whole path, as the page may put in data of its own and stop it. */
export function watchCopy(event: ClipboardEvent, keep: (copy: Copy) => void): void {
  keep(selectionAsCopy());
  const keepPagesOwn = ({ clipboardData: data, defaultPrevented }: ClipboardEvent): void => {
    if (data && defaultPrevented) keep(Object.fromEntries(data.types.map((type) => [type, data.getData(type)])));
  };
  const ended = new AbortController();
  for (const node of event.composedPath())
    node.addEventListener(event.type, () => keepPagesOwn(event), { signal: ended.signal });
  setTimeout(() => ended.abort());
}

/** Pastes at the focus, without the system's clipboard, which may hold something of the person's by now. */
export function pasteCopy(copy: Copy): void {
  const field = focusedElement() ?? document.body;
  refuseSecret(field);
  const data = new DataTransfer();
  for (const [type, content] of Object.entries(copy)) data.setData(type, content);
  if (sendClipboardEvent(field, "paste", data) || focusedElement() !== field) return;
  const html = field instanceof HTMLElement && field.isContentEditable && copy["text/html"];
  if (html) document.execCommand("insertHTML", false, html);
  else document.execCommand("insertText", false, copy["text/plain"] ?? "");
}

/** A site that the person has let read their clipboard lets any script in it do so. */
export async function mayReadClipboard(): Promise<boolean> {
  if (!isSecureContext) return false;
  const status = navigator.permissions.query({ name: "clipboard-read" as PermissionName });
  return status.then(
    ({ state }) => state === "granted",
    () => false,
  );
}

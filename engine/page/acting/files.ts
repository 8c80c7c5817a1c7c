import type { UploadedFile } from "@hermes-tabs/shared-protocol";
import { fromBase64 } from "../../common/base64.ts";
import { centreOf } from "../dom/geometry.ts";
import { elementOf, idOf } from "../dom/ids.ts";
import { Refusal } from "../dom/refusal.ts";
import { allElements, closest } from "../dom/tree.ts";
import { hasListener, isDisabled, PRESSABLE_ROLES, roleOf } from "../elements/roles.ts";
import { isSecret } from "../elements/secrets.ts";
import { announce } from "../fields/write.ts";
import { identify, type Named } from "../outline/identity.ts";

export interface UploadTarget {
  mention: string;
  named?: Named;
  secret: boolean;
  /** The file input that the element is, labels or wraps. */
  inputId?: number;
  pressable: boolean;
}

/** The input whose chooser opened. Pages often make one that is in no document, and so has no id. */
let chooser: HTMLInputElement | undefined;

function isFileInput(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "file";
}

export function probeUploadTarget(id: number): UploadTarget {
  const element = elementOf(id);
  const label = closest(element, (each) => each instanceof HTMLLabelElement) as HTMLLabelElement | undefined;
  const [input, ...others] = new Set([...allElements(element), label?.control ?? null].filter(isFileInput));
  return {
    ...identify(element),
    secret: isSecret(element),
    inputId: input && others.length === 0 ? idOf(input) : undefined,
    pressable: PRESSABLE_ROLES.has(roleOf(element)) || hasListener(element),
  };
}

export function noteChooser(input: HTMLInputElement): void {
  chooser = input;
}

function transferOf(files: UploadedFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, mimeType, data } of files)
    transfer.items.add(new File([fromBase64(data)], name, { type: mimeType }));
  return transfer;
}

/** With a null id, the files answer the chooser that was last noted. */
export function setFiles(id: number | null, files: UploadedFile[]): void {
  const input = (id === null ? chooser : elementOf(id)) as HTMLInputElement;
  chooser = undefined;
  if (isDisabled(input))
    throw new Refusal("not_actionable", { cause: "The file input is disabled.", next: "Do what enables it first." });
  if (files.length > 1 && !input.multiple && !input.webkitdirectory) {
    throw new Refusal("value_rejected", {
      cause: `The file input takes one file, not ${files.length}.`,
      next: "Upload them one at a time.",
    });
  }
  input.files = transferOf(files).files;
  announce(input);
}

/** False if the page does not take files there, which it shows by cancelling neither `dragover` nor `drop`. */
export function dropFiles(id: number, files: UploadedFile[]): boolean {
  const element = elementOf(id);
  const { x: clientX, y: clientY } = centreOf(element.getBoundingClientRect());
  const init = { clientX, clientY, bubbles: true, cancelable: true, composed: true, dataTransfer: transferOf(files) };
  const isCancelled = (type: string): boolean => !element.dispatchEvent(new DragEvent(type, init));
  isCancelled("dragenter");
  const welcome = isCancelled("dragover");
  const taken = isCancelled("drop") || welcome;
  if (!taken) isCancelled("dragleave");
  return taken;
}

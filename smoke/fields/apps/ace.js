import { edit } from "ace-code";
import { LONG_FILE } from "./long-file.js";

const box = document.querySelector("#app");
box.style.height = "300px";
const editor = edit(box, { value: LONG_FILE });
globalThis.state = () => editor.getValue();
globalThis.caret = () => {
  const { start, end } = editor.getSelectionRange();
  return [start, end].map((position) => editor.session.doc.positionToIndex(position));
};

import * as monaco from "monaco-editor";
import { LONG_FILE } from "./long-file.js";

const box = document.querySelector("#app");
box.style.height = "300px";
const editor = monaco.editor.create(box, { value: LONG_FILE, language: "java" });
globalThis.state = () => editor.getValue();
globalThis.caret = () =>
  [editor.getSelection().getStartPosition(), editor.getSelection().getEndPosition()].map((position) =>
    editor.getModel().getOffsetAt(position),
  );

import CodeMirror from "codemirror5";
import "codemirror5/lib/codemirror.css";
import { LONG_FILE } from "./long-file.js";

const editor = CodeMirror(document.querySelector("#app"), { value: LONG_FILE, lineNumbers: true });
globalThis.state = () => editor.getValue();
globalThis.caret = () => ["from", "to"].map((end) => editor.indexFromPos(editor.getCursor(end)));

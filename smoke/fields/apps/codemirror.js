import { basicSetup, EditorView } from "codemirror";
import { LONG_FILE } from "./long-file.js";

const extensions = [basicSetup, EditorView.theme({ "&": { height: "300px" } })];
const view = new EditorView({ doc: LONG_FILE, extensions, parent: document.querySelector("#app") });
globalThis.state = () => view.state.doc.toString();
globalThis.caret = () => [view.state.selection.main.from, view.state.selection.main.to];

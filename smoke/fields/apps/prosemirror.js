import { baseKeymap } from "prosemirror-commands";
import { keymap } from "prosemirror-keymap";
import { schema } from "prosemirror-schema-basic";
import { EditorState } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import "prosemirror-view/style/prosemirror.css";

const words = [schema.text("Old "), schema.text("bold", [schema.mark("strong")]), schema.text(" words")];
const doc = schema.node("doc", null, [schema.node("paragraph", null, words)]);
const view = new EditorView(document.querySelector("#app"), {
  state: EditorState.create({ doc, plugins: [keymap(baseKeymap)] }),
});
globalThis.state = () => ({
  paragraphs: view.state.doc.children.map((block) => block.textContent),
  hasBold: view.state.doc.rangeHasMark(0, view.state.doc.content.size, schema.marks.strong),
});

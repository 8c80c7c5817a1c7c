import { createRoot } from "react-dom/client";
import { createEditor, Node } from "slate";
import { Editable, Slate, withReact } from "slate-react";

const editor = withReact(createEditor());
const words = [{ text: "Old " }, { text: "bold", bold: true }, { text: " words" }];
createRoot(document.querySelector("#app")).render(
  <Slate editor={editor} initialValue={[{ children: words }]}>
    <Editable placeholder="Write here" />
  </Slate>,
);
globalThis.state = () => ({
  paragraphs: editor.children.map(Node.string),
  hasBold: [...Node.texts(editor)].some(([text]) => text.bold),
});

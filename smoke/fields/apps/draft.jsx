import { convertFromRaw, convertToRaw, Editor, EditorState } from "draft-js";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const block = { text: "Old bold words", inlineStyleRanges: [{ offset: 4, length: 4, style: "BOLD" }] };

function App() {
  const [value, setValue] = useState(EditorState.createWithContent(convertFromRaw({ blocks: [block], entityMap: {} })));
  const { blocks } = convertToRaw(value.getCurrentContent());
  globalThis.state = () => ({
    paragraphs: blocks.map(({ text }) => text),
    hasBold: blocks.some(({ inlineStyleRanges }) => inlineStyleRanges.length > 0),
  });
  return <Editor editorState={value} onChange={setValue} />;
}

createRoot(document.querySelector("#app")).render(<App />);

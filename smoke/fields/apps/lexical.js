import { registerRichText } from "@lexical/rich-text";
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from "lexical";

const root = document.querySelector("#app");
root.contentEditable = "true";
const editor = createEditor({ namespace: "app" });
editor.setRootElement(root);
registerRichText(editor);
editor.update(() => {
  const words = [$createTextNode("Old "), $createTextNode("bold").toggleFormat("bold"), $createTextNode(" words")];
  $getRoot().append($createParagraphNode().append(...words));
});
globalThis.state = () =>
  editor.read(() => ({
    paragraphs: $getRoot()
      .getChildren()
      .map((block) => block.getTextContent()),
    hasBold: $getRoot()
      .getAllTextNodes()
      .some((text) => text.hasFormat("bold")),
  }));

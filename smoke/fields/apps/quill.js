import Quill from "quill";
import "quill/dist/quill.snow.css";

const quill = new Quill("#app", { theme: "snow" });
quill.setContents([{ insert: "Old " }, { insert: "bold", attributes: { bold: true } }, { insert: " words\n" }]);
globalThis.state = () => ({
  paragraphs: quill.getText().split("\n"),
  hasBold: quill.getContents().ops.some(({ attributes }) => attributes?.bold),
});

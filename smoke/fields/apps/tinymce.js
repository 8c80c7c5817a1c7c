import tinymce from "tinymce";
import "tinymce/icons/default";
import "tinymce/models/dom";
import "tinymce/themes/silver";
import "tinymce/skins/ui/oxide/skin.css";

document.querySelector("#app").innerHTML =
  `<label for="story">Story</label><textarea id="story"><p>Old <strong>bold</strong> words</p></textarea>
  <p id="notice"><iframe srcdoc="Terms"></iframe></p>`;
tinymce.init({ selector: "#story", skin: false, content_css: false, promotion: false, menubar: false });
globalThis.state = () => {
  const { body } = new DOMParser().parseFromString(tinymce.activeEditor.getContent(), "text/html");
  return {
    paragraphs: [...body.children].map((block) => block.textContent),
    hasBold: body.querySelector("strong") !== null,
  };
};

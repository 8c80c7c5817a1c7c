import flatpickr from "flatpickr";
import TomSelect from "tom-select";
import "flatpickr/dist/flatpickr.css";
import "tom-select/dist/css/tom-select.css";

const options = (chosen) =>
  ["Ash", "Beech", "Elm", "Oak"].map((name) => `<option ${chosen.includes(name) ? "selected" : ""}>${name}`).join("");

document.querySelector("#app").innerHTML = `<form>
  <label for="frame">Frame</label><select id="frame" name="frame">${options(["Ash"])}</select>
  <label for="veneers">Veneers</label><select id="veneers" name="veneers" multiple>${options(["Ash", "Elm"])}</select>
  <label for="trims">Trims</label><select id="trims" name="trims" multiple>${options(["Ash", "Elm"])}</select>
  <label for="supplier">Supplier</label><select id="supplier" name="supplier"></select>
  <label for="due">Due</label><input id="due" name="due" value="2031-01-15">
</form>`;

new TomSelect("#frame");
new TomSelect("#veneers");
new TomSelect("#trims", { plugins: ["remove_button"] });
new TomSelect("#supplier", {
  load: (query, give) =>
    give([
      { value: "s1", text: `${query} Ltd` },
      { value: "s2", text: query },
    ]),
});
flatpickr("#due", { minDate: "2031-01-10" });

globalThis.state = () => {
  const data = new FormData(document.forms[0]);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).sort().join()]));
};

import IMask from "imask";

document.querySelector("#app").innerHTML = `<input aria-label="Phone"><input aria-label="Amount">`;
const [phone, amount] = document.querySelectorAll("input");
const masks = [
  IMask(phone, { mask: "(000) 000-0000", lazy: false }),
  IMask(amount, { mask: Number, min: 0, radix: ".", thousandsSeparator: ",", padFractionalZeros: true }),
];
globalThis.state = () => masks.map((mask) => mask.unmaskedValue);

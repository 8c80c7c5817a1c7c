export const LONG_FILE = Array.from(
  { length: 600 },
  (_, index) => `function step${index}() {\n\tif (ready) {  \n\t    return [${index}, "é"];\n\t}\n}\n`,
).join("");

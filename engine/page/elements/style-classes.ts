/** The first words of the utility classes of Tailwind, Bootstrap, Bulma and their like. */
const UTILITY =
  /^-?(m[trblxyse]?|p[trblxyse]?|[whzd]|size|min|max|text|font|fw|fs|leading|tracking|bg|from|via|to|border|rounded|ring|outline|shadow|opacity|blur|flex|grid|col|cols|row|gap|space|items|justify|align|self|place|order|grow|shrink|basis|float|top|left|right|bottom|inset|overflow|whitespace|cursor|pointer|select|transition|duration|ease|delay|animate|translate|scale|rotate|fill|stroke|object|aspect|inline|placeholder|appearance|is|has|form|position|sr|ng|css|sc|jsx|svelte)-./;
const BARE_UTILITY =
  /^(flex|grid|block|inline|hidden|relative|absolute|fixed|sticky|border|rounded|shadow|transition|transform|truncate|italic|underline|uppercase|capitalize|container|row|col|cell|group|peer|grow|shrink|small|large|bold|muted|clearfix|active|selected|disabled|odd|even)$/;

/** Also behind a library's own prefix, as in "tc-tiny-gap-right". */
const SPACING = /(^|[-_])(gap|margin|padding|spacing)([-_]|$)/;

/** It says how an element looks, and nothing of what it is. */
export function isStyleClass(name: string): boolean {
  return /[:[/]/.test(name) || [UTILITY, BARE_UTILITY, SPACING].some((form) => form.test(name));
}

const SHORT_WORD = /^(to|on|up|in|by|of|is|id|ok|no|go|my|ui|db|x|btn|svg|img|png|pdf|csv|txt|xml|sql|msg|ctrl|html)$/i;

/** Without what a build tool has made up, as in "button-vbAEsE". */
export function withoutHashes(name: string): string {
  const isWord = (piece: string): boolean => /^(?=.*[aeiouy]).{3}/i.test(piece) || SHORT_WORD.test(piece);
  return name.replace(/[a-z\d]+/gi, (part) => {
    const pieces = part.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
    return pieces.length < 2 || pieces.every(isWord) ? part : "";
  });
}

import { toBase64 } from "../../../common/base64.ts";
import type { Reader } from "../../gate/powers/reader.ts";
import { whileMasked } from "./masking.ts";

/** The browser writes a link's target and the title uncompressed, and those of an untitled page are its address. */
const ADDRESS_ENTRY = /(?<=\/(?:URI|Title) \()(?:\\.|[^\\)])*\)/g;

/** Cuts each address off where replies would hide a part of it. Spaces keep every offset in the file true. */
function withoutSecrets(pdf: string, conceal: (text: string) => string): string {
  return pdf.replace(ADDRESS_ENTRY, (entry) => {
    const address = entry.slice(0, -1);
    const concealed = conceal(address);
    if (concealed === address) return entry;
    let end = 0;
    while (address[end] === concealed[end]) end++;
    return `${address.slice(0, end).replace(/\\+$/, "")})`.padEnd(entry.length);
  });
}

/** The page as the browser prints it, in base64, without what a screenshot would not show. */
export async function printPage(reader: Reader): Promise<{ data: string; blanked: number }> {
  const { value, blanked } = await whileMasked(reader, () => reader.print());
  return { data: btoa(withoutSecrets(atob(toBase64(value)), (text) => reader.conceal(text))), blanked };
}

import type { Handler } from "../harness/index.ts";

export interface PageSpec {
  /** Drawing operators. */
  content: string;
  /** More entries of the page's dictionary. */
  entries?: string;
}

/** Two by two red pixels, stretched over the page. */
export const SCAN: PageSpec = {
  content: "q 600 0 0 800 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /RGB /F /AHx ID ff0000ff0000ff0000ff0000> EI Q",
};

export function textAt(x: number, y: number, text: string): string {
  return `BT /F 12 Tf ${x} ${y} Td (${text}) Tj ET\n`;
}

/** A page that is given as a string holds each of its lines as a paragraph. */
export function makePdf(pages: (string | PageSpec)[], { catalog = "", trailer = "" } = {}): Buffer {
  const specs = pages.map(
    (page): PageSpec =>
      typeof page === "string"
        ? {
            content: page
              .split("\n")
              .map((line, index) => textAt(50, 750 - 30 * index, line))
              .join(""),
          }
        : page,
  );
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${specs.length}/Kids[${specs.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ...specs.flatMap(({ content, entries = "" }, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * index} 0 R${entries}>>`,
      `<</Length ${content.length}>>stream\n${content}\nendstream`,
    ]),
  ];
  let file = "%PDF-1.4\n";
  const offsets = objects.map((object, index) => {
    const offset = file.length;
    file += `${index + 1} 0 obj${object}\nendobj\n`;
    return `${String(offset).padStart(10, "0")} 00000 n \n`;
  });
  const table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join("")}`;
  const end = `trailer<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** The empty password does not fit its keys. */
export const ENCRYPTED = makePdf(["Locked"], {
  trailer: `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"ab".repeat(32)}>/U<${"cd".repeat(32)}>>>`,
});

export function servePdf(pdf: Buffer, headers: Record<string, string> = {}): Handler {
  return (response) => response.writeHead(200, { "content-type": "application/pdf", ...headers }).end(pdf);
}

/** To one request with the cookie, and never from a cache. */
export function serveOnce(pdf: Buffer, headers: Record<string, string> = {}): Handler {
  let isUsed = false;
  return (response, request) => {
    if (isUsed || request.headers.cookie !== "login=ada") return void response.writeHead(410).end("Gone");
    isUsed = true;
    servePdf(pdf, { "cache-control": "no-store", ...headers })(response, request);
  };
}

export const SIGNS_IN = { headers: { "set-cookie": "login=ada; SameSite=Strict; HttpOnly" } };

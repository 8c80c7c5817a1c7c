export interface ChartRow {
  label: string;
  /** One for each series. */
  valuesMs: number[];
}

const WIDTH = 760;
const LABEL_WIDTH = 170;
const BAR_ROOM = 490;
const BAR_STEP = 17;
const GROUP_GAP = 34;

/** Bars that are scaled within each row, as the rows differ a hundredfold. The first series stands out. */
export function drawChart(series: string[], rows: ChartRow[]): string {
  const groupHeight = series.length * BAR_STEP + GROUP_GAP;
  const groups = rows.map(({ label, valuesMs }, row) => {
    const top = row * groupHeight + 20;
    const bars = valuesMs.map((value, index) => {
      const y = top + 8 + index * BAR_STEP;
      const width = Math.max(Math.round((value / Math.max(...valuesMs)) * BAR_ROOM), 2);
      return [
        `<text x="${LABEL_WIDTH - 8}" y="${y + 11}" text-anchor="end">${series[index]}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y}" width="${width}" height="13" rx="2" fill="${index === 0 ? "#6d4aff" : "#b4b8c2"}"/>`,
        `<text x="${LABEL_WIDTH + width + 6}" y="${y + 11}">${Math.round(value).toLocaleString("en")} ms</text>`,
      ].join("");
    });
    return [`<text x="12" y="${top}" font-weight="bold" font-size="13">${label}</text>`, ...bars].join("\n");
  });
  const size = `width="${WIDTH}" height="${rows.length * groupHeight}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#24292f">`,
    "<title>Median time of each kind of work; shorter is better</title>",
    `<rect ${size} rx="8" fill="#fff"/>`,
    ...groups,
    "</svg>\n",
  ].join("\n");
}

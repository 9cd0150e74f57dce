import type { CalibrationSnapshot } from "./snapshot.js";

const SIDE = 300;
const [LEFT, TOP] = [60, 50];

const x = (share: number) => +(LEFT + share * SIDE).toFixed(1);
const y = (share: number) => +(TOP + (1 - share) * SIDE).toFixed(1);

/** A reliability diagram as an SVG document: success rate against stated probability, by bin. */
export function reliabilityDiagram(competence: CalibrationSnapshot["competence"]): string {
  const { count, brierScore, expectedCalibrationError, reliability } = competence;
  const figure = (value: number | null) => value?.toFixed(3) ?? "none";
  const summary = `${count} predictions, Brier ${figure(brierScore)}, ECE ${figure(expectedCalibrationError)}`;
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((tick) => [
    `<path d="M${x(0)} ${y(tick)}H${x(1)}" stroke="#ddd"/>`,
    `<text x="${x(tick)}" y="${y(0) + 18}">${tick}</text>`,
    `<text x="${x(0) - 16}" y="${y(tick) + 4}">${tick}</text>`,
  ]);
  const bars = reliability.flatMap(({ from, to, count, meanProbability, successRate }) => {
    if (meanProbability === null || successRate === null) return [];
    const size = `width="${SIDE / reliability.length - 2}" height="${+(successRate * SIDE).toFixed(1)}"`;
    return [
      `<rect x="${x(from) + 1}" y="${y(successRate)}" ${size} fill="#9ec5e8"/>`,
      `<circle cx="${x(meanProbability)}" cy="${y(successRate)}" r="3" fill="#14507d"/>`,
      `<text x="${x((from + to) / 2)}" y="${y(successRate) - 7}" font-size="10">${count}</text>`,
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" width="390" height="400" viewBox="0 0 390 400" role="img" font-family="sans-serif" font-size="12" text-anchor="middle">',
    `<title>Reliability diagram: ${summary}</title>`,
    '<rect width="390" height="400" fill="#fff"/>',
    `<text x="${x(0.5)}" y="22">${summary}</text>`,
    ...ticks,
    ...bars,
    `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#555" stroke-dasharray="4 4"/>`,
    `<text x="${x(0.5)}" y="${y(0) + 38}">Stated probability</text>`,
    `<text transform="translate(18 ${y(0.5)}) rotate(-90)">Success rate</text>`,
    "</svg>",
    "",
  ].join("\n");
}

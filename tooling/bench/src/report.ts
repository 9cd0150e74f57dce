/** The bound that a figure is meant to keep. */
export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** Prints one figure, and whether it meets its target. */
export function report(label: string, value: number, unit: string, target?: Target): void {
  const figure = `${Number(value.toPrecision(value >= 1000 ? 6 : 3))} ${unit}`;
  let verdict = "";
  if (target !== undefined) {
    const [met, bound] =
      "atMost" in target
        ? [value <= target.atMost, `at most ${target.atMost}`]
        : [value >= target.atLeast, `at least ${target.atLeast}`];
    verdict = `${met ? "met" : "MISSED"}: ${bound}`;
  }
  console.log(`${label.padEnd(64)} ${figure.padEnd(16)} ${verdict}`.trimEnd());
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[sorted.length >> 1] ?? Number.NaN;
}

export async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export const secondsFor = async (work: () => Promise<unknown>) => (await timed(work)).seconds;

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** Says what is happening, and how long the part has been running. */
export function progress(step: string): void {
  console.log(`${`${Math.round(process.uptime())} s`.padStart(6)}  ${step}`);
}

export interface StageResult {
  name: string;
  seconds: number;
  passed: boolean;
  inBackground?: boolean;
}

export const secondsText = (seconds: number) => `${seconds.toFixed(1)} s`;

/** The total is the clock's, as background stages overlap the others. */
export function timeTable(results: StageResult[], totalSeconds: number): string {
  const rows: [name: string, time: string, result: string][] = [
    ['Stage', 'Time', 'Result'],
    ...results.map(({ name, seconds, passed, inBackground }): (typeof rows)[number] => [
      name,
      secondsText(seconds),
      (passed ? 'passed' : 'FAILED') + (inBackground ? ' (in the background)' : ''),
    ]),
    ['Total', secondsText(totalSeconds), ''],
  ];
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows
    .map(([name, time, result]) => `${name.padEnd(width)} ${time.padStart(9)}  ${result}`.trimEnd())
    .join('\n');
}

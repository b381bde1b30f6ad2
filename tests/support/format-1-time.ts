const DAY = 86_400_000;
const IST_OFFSET = 5.5 * 3_600_000;

const istDay = (time: number) => new Date(time + IST_OFFSET).toISOString().slice(0, 10);

/** Such as `2627`, for the year from April 2026. */
function financialYear(time: number) {
  const day = istDay(time);
  const first = Number(day.slice(2, 4)) - (day.slice(5) < '04-01' ? 1 : 0);
  return `${first}${first + 1}`;
}

/**
 * Moves the fixture's JSON from one moment to another. It works on the text, so it also reaches
 * paths, keys and the JSON inside a device's strings.
 */
export function movedInTime(json: string, from: number, to: number): string {
  // Whole seconds, as the gateway's times must go on agreeing with the ledger's.
  const seconds = Math.floor((to - from) / 1000);
  const moved = (time: number) => time + seconds * 1000;
  const days = (Date.parse(istDay(to)) - Date.parse(istDay(from))) / DAY;
  return (
    json
      .replace(/\b1[78]\d{11}\b/g, (time) => String(moved(Number(time))))
      .replace(/(?<="created_at": )\d+/g, (time) => String(Number(time) + seconds))
      .replace(/(?<="\$timestamp": ")[^"]+/g, (time) =>
        new Date(moved(Date.parse(time))).toISOString(),
      )
      // Earlier days are dates of birth.
      .replace(/\b202[67]-\d\d-\d\d\b/g, (day) => istDay(Date.parse(day) + days * DAY))
      // Otherwise the next invoice would begin a new series.
      .replaceAll(`/${financialYear(from)}/`, `/${financialYear(to)}/`)
  );
}

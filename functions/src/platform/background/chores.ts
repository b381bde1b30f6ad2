/**
 * Work for the schedule. Chores run side by side, may overlap with their previous run, and stop
 * taking on work at `until`.
 */
export interface Chore {
  name: string;
  run: (clock: { now: number; until: number }) => Promise<void>;
}

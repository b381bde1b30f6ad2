import { Advice } from '../stack/advice';

/** `BENCH_SCALE=0.1` tries the parts on a tenth of their large data. Its figures prove nothing. */
export const SCALE = Number(process.env.BENCH_SCALE ?? 1);
if (!(SCALE > 0 && SCALE <= 1)) throw new Advice('BENCH_SCALE takes a number above 0, up to 1.');

export const scaled = (size: number) => Math.ceil(size * SCALE);

export const indexes = (from: number, count: number) =>
  Array.from({ length: count }, (_, offset) => from + offset);

import { migrateData } from '../../functions/src/migrations/migrate';
import { loadFormat1, type Format1 } from './format-1';

/** Loads the format-1 portal, and brings it to the present format. Gives it as it was before. */
export async function loadUpgradedPortal(): Promise<Format1> {
  const portal = await loadFormat1();
  await migrateData();
  return portal;
}

/** An invoice's or a note's number, in whichever financial year the loader has put the portal. */
export function numberIn({ documents }: Format1, series: string, serial: number) {
  const year = Object.keys(documents.get('counters/invoices')!.serials)[0]!.split('/')[1];
  return `${series}/${year}/${String(serial).padStart(6, '0')}`;
}

import { deepStrictEqual } from 'node:assert';
import { unzipSync } from 'fflate';
import type { Applicant } from '../../../functions/src/domain/people/applicant';
import type { ExportFile } from '../../../functions/src/domain/export-file';
import { openBucket } from '../../../functions/src/platform/files/bucket';
import { outboxLane } from '../../../functions/src/platform/background/outbox';

export async function download({ path }: Pick<ExportFile, 'path'>): Promise<Buffer> {
  return (await (await openBucket()).file(path).download())[0];
}

/** One column of an export's first sheet, below its header. SheetJS would need gigabytes. */
export async function exportedColumn(file: ExportFile, letter: string): Promise<string[]> {
  const filter = ({ name }: { name: string }) => name.endsWith('/sheet1.xml');
  const [sheet = new Uint8Array()] = Object.values(unzipSync(await download(file), { filter }));
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length);
  const cells: string[] = [];
  for (let at = 0; (at = xml.indexOf(`<c r="${letter}${cells.length + 2}"`, at)) >= 0;) {
    cells.push(xml.toString('utf8', at, xml.indexOf('</c>', at)).replace(/<[^>]*>/g, ''));
  }
  return cells;
}

export function assertSameMembers(found: string[], expected: string[]): void {
  deepStrictEqual(found.toSorted(), expected.toSorted());
}

/** Each of these people has one e-mail and one SMS waiting, and nobody else has either. */
export async function assertToldOnce(purpose: string, people: Applicant[]): Promise<void> {
  const { docs } = await outboxLane('bulk').where('purpose', '==', purpose).select('to').get();
  assertSameMembers(
    docs.map((doc) => doc.get('to') as string),
    people.flatMap(({ email, mobile }) => [email, mobile]),
  );
}

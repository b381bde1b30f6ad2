import type { TableColumn } from './columns';

/** The URL's parameter: `?sort=full-name`, or `?sort=-full-name` to descend. */
export const SORT_PARAMETER = 'sort';

export type Direction = 'ascending' | 'descending';

export interface Sort<Row> {
  column: TableColumn<Row>;
  direction: Direction;
}

export function sortName<Row>({ column, direction }: Sort<Row>): string {
  const name = column.header.toLowerCase().replaceAll(' ', '-');
  return direction === 'descending' ? `-${name}` : name;
}

export function possibleSorts<Row>(columns: TableColumn<Row>[]): Sort<Row>[] {
  return columns
    .filter(({ sortBy }) => sortBy)
    .flatMap((column) => [
      { column, direction: 'ascending' as const },
      { column, direction: 'descending' as const },
    ]);
}

/** Pressing a header sorts up, then down, and then gives the table its own order back. */
export function sortAfterPress<Row>(
  column: TableColumn<Row>,
  sort: Sort<Row> | undefined,
): Sort<Row> | undefined {
  if (sort?.column !== column) return { column, direction: 'ascending' };
  return sort.direction === 'ascending' ? { column, direction: 'descending' } : undefined;
}

/** So that Q2 comes before Q10. */
const words = new Intl.Collator('en-IN', { numeric: true });

/** Rows that tie keep the table's own order. */
export function sortRows<Row>(rows: Row[], sort: Sort<Row> | undefined): Row[] {
  const valueOf = sort?.column.sortBy;
  if (!valueOf) return rows;
  const sign = sort.direction === 'ascending' ? 1 : -1;
  return rows.toSorted((one, other) => {
    const [a, b] = [valueOf(one), valueOf(other)];
    const areNumbers = typeof a === 'number' && typeof b === 'number';
    return sign * (areNumbers ? a - b : words.compare(String(a), String(b)));
  });
}

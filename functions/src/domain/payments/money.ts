/** Money is integer paise everywhere. Whole rupees lose their ".00" unless `exact`. */
export function formatRupees(paise: number, { exact = false } = {}): string {
  const digits = exact || paise % 100 !== 0 ? 2 : 0;
  return (paise / 100).toLocaleString('en-IN', {
    style: 'currency',
    currency: 'INR',
    minimumFractionDigits: digits,
  });
}

import { defineText, type Language } from '@domain/text/language';
import { formatRupees } from '@domain/payments/money';
import { gstRateOf, type Settings } from '@domain/drives/settings';
import { formatDate } from '@domain/time';
import { useSettings } from '@web/firebase/settings';
import { applyConditions } from './conditions';
import { useLanguage } from './language';

/** What text can quote from the settings, by writing `{name}`. */
export const PLACEHOLDERS = {
  organisation: "The organisation's name",
  address: 'Its address',
  support: 'The support address and phone, or else the Contact Us page',
  fee: 'The fee, with GST',
  gst: 'The GST rate, such as 18%. It is 0% without a GSTIN',
  refundHours: 'Hours after the final exam in which a refund can be asked for',
  refundTime: 'The same with its unit, such as 3 hours',
  validityMonths: 'Months for which a score is valid',
  bornBefore: 'The birth-date cut-off',
  iqPassMark: 'The IQ pass mark, such as 5/15',
  eqPassMark: 'The EQ pass mark',
  finalQuestions: 'Questions in the final exam',
  finalMinutes: 'Minutes allowed for the final exam',
  retentionMonths: 'Months for which erased data is kept before it is purged',
} as const;

const contactPage = defineText('the Contact Us page', '“संपर्क करें” पेज');

const hours = defineText(
  (count: number) => `${count} ${count === 1 ? 'hour' : 'hours'}`,
  (count) => `${count} घंटे`,
);

function quotedValues(
  settings: Settings,
  language: Language,
): Record<keyof typeof PLACEHOLDERS, string | number> {
  const { organisation, initialTest, finalExam } = settings;
  const contacts = [organisation.supportEmail, organisation.supportPhone].filter(Boolean);
  return {
    organisation: organisation.name,
    address: organisation.address,
    support: contacts.join(' / ') || contactPage[language],
    fee: formatRupees(settings.feePaise),
    gst: `${gstRateOf(settings)}%`,
    refundHours: settings.refundWindowHours,
    refundTime: hours[language](settings.refundWindowHours),
    validityMonths: settings.validityMonths,
    bornBefore: formatDate(settings.bornBefore, language),
    iqPassMark: `${initialTest.passMarks.IQ}/${initialTest.maxima.IQ}`,
    eqPassMark: `${initialTest.passMarks.EQ}/${initialTest.maxima.EQ}`,
    finalQuestions: Object.values(finalExam.questionCounts).reduce((sum, count) => sum + count),
    finalMinutes: Math.round(finalExam.durationSeconds / 6) / 10,
    retentionMonths: settings.retentionMonths,
  };
}

/** Fills a text's conditions and placeholders. An unknown one stays as it was written. */
export function quoteSettings(text: string, settings: Settings, language: Language): string {
  const values = new Map(Object.entries(quotedValues(settings, language)));
  return applyConditions(text, settings).replace(/\{(\w+)\}/g, (written, name: string) =>
    String(values.get(name) ?? written),
  );
}

export function usePlaceholders(): (text: string) => string {
  const [settings, language] = [useSettings(), useLanguage()];
  return (text) => quoteSettings(text, settings, language);
}

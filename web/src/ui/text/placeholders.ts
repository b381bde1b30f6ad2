import { defineText, type Language } from '@domain/text/language';
import { formatRupees } from '@domain/payments/money';
import type { Settings } from '@domain/drives/settings';
import { formatDate } from '@domain/time';
import { useSettings } from '@web/firebase/settings';
import { useLanguage } from './language';

/** What text can quote from the settings, by writing `{name}`. */
export const PLACEHOLDERS = {
  organisation: "The organisation's name",
  address: 'Its address',
  support: 'The support address and phone, or else the Contact Us page',
  fee: 'The fee, with GST',
  gst: 'The GST rate, such as 18%',
  refundHours: 'Hours after the final exam in which a refund can be asked for',
  validityMonths: 'Months for which a score is valid',
  bornBefore: 'The birth-date cut-off',
  iqPassMark: 'The IQ pass mark, such as 5/15',
  eqPassMark: 'The EQ pass mark',
  finalQuestions: 'Questions in the final exam',
  finalMinutes: 'Minutes allowed for the final exam',
  retentionMonths: 'Months for which erased data is kept before it is purged',
} as const;

const contactPage = defineText('the Contact Us page', '“संपर्क करें” पेज');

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
    gst: `${settings.gstPercent}%`,
    refundHours: settings.refundWindowHours,
    validityMonths: settings.validityMonths,
    bornBefore: formatDate(settings.bornBefore, language),
    iqPassMark: `${initialTest.passMarks.IQ}/${initialTest.maxima.IQ}`,
    eqPassMark: `${initialTest.passMarks.EQ}/${initialTest.maxima.EQ}`,
    finalQuestions: Object.values(finalExam.questionCounts).reduce((sum, count) => sum + count),
    finalMinutes: Math.round(finalExam.durationSeconds / 6) / 10,
    retentionMonths: settings.retentionMonths,
  };
}

/** Gives a function that fills a text's placeholders. An unknown one stays as it was written. */
export function usePlaceholders(): (text: string) => string {
  const values = new Map(Object.entries(quotedValues(useSettings(), useLanguage())));
  return (text) =>
    text.replace(/\{(\w+)\}/g, (written, name: string) => String(values.get(name) ?? written));
}

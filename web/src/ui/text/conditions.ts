import { gstRateOf, type Settings } from '@domain/drives/settings';

/** What a passage can depend on, by writing `{if name}…{else}…{end}`. The `{else}` is optional. */
export const CONDITIONS = {
  fee: 'There is a fee',
  gst: 'The fee includes GST',
  refunds: 'A refund can be asked for',
} as const;

/** One with no other inside it, so that they can be nested. */
const INNERMOST = /\{if (fee|gst|refunds)\}((?:(?!\{if )[^])*?)\{end\}/;

function conditionsOf(settings: Settings): Record<keyof typeof CONDITIONS, boolean> {
  const fee = settings.feePaise > 0;
  return {
    fee,
    gst: fee && gstRateOf(settings) > 0,
    refunds: fee && settings.refundWindowHours > 0,
  };
}

/** Leaves only the passages that are true under these settings. */
export function applyConditions(text: string, settings: Settings): string {
  const applied = text.replace(
    INNERMOST,
    (_, name: keyof typeof CONDITIONS, passages: string) =>
      passages.split('{else}')[conditionsOf(settings)[name] ? 0 : 1] ?? '',
  );
  return applied === text ? text : applyConditions(applied, settings);
}

/** Names what a text quotes although these settings do not have it, as in "within 0 hours". */
export function quotedButAbsent(text: string, settings: Settings): string | undefined {
  const { fee, gst, refunds } = conditionsOf(settings);
  const shown = applyConditions(text, settings);
  if (!fee && shown.includes('{fee}')) return 'a fee';
  if (!gst && shown.includes('{gst}')) return 'GST';
  return !refunds && /\{refund(Hours|Time)\}/.test(shown) ? 'a refund time' : undefined;
}

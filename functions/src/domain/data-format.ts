import type { RefusalDetails } from './contract';

/**
 * The one format that this release reads and writes: in Firestore, in Storage and on a device. A
 * release that changes what is stored raises it, here and in both rules files, and brings the steps
 * from the format before.
 */
export const DATA_FORMAT = 2;

/** On a record that is read or written with no look at the stamp, such as during an exam. */
export interface Versioned {
  format: number;
}

export const FORMAT_STAMP_PATH = 'meta/format';

export interface FormatStamp {
  /** Raised once the last step has finished. */
  version: number;
  /** From the start of a live portal's upgrade until its site is back. */
  isUpgrading?: true;
  /** How far the steps have come. The cursor is null between two steps. */
  migration?: { step: number; cursor: string | null; done: number };
}

/** Storage keeps custom metadata as text. */
export const FILE_METADATA = { format: String(DATA_FORMAT) };

export const UPGRADING: RefusalDetails = {
  reason: 'upgrading',
  text: {
    en: 'The portal is being updated. Everything that you have saved is safe. Please try again in a few minutes.',
    hi: 'पोर्टल अपडेट हो रहा है। आपने जो कुछ सहेजा है, वह सुरक्षित है। कृपया कुछ मिनट बाद फिर कोशिश करें।',
  },
};

export const PAGE_OUT_OF_DATE: RefusalDetails = {
  reason: 'page-out-of-date',
  text: {
    en: 'The portal has been updated. Reload this page to carry on.',
    hi: 'पोर्टल अपडेट हो गया है। आगे बढ़ने के लिए यह पेज फिर से लोड करें।',
  },
};

/** Why a page cannot work with data in this format, if it cannot. */
export function formatProblem(stored = 1): RefusalDetails | undefined {
  if (stored === DATA_FORMAT) return undefined;
  return stored < DATA_FORMAT ? UPGRADING : PAGE_OUT_OF_DATE;
}

/**
 * The one format that this release reads and writes: in Firestore, in Storage and on a device. A
 * release that changes what is stored raises it, here and in both rules files, and brings the steps
 * from the format before.
 */
export const DATA_FORMAT = 2;

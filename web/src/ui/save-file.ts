import { MINUTE } from '@domain/time';

/** Hands a file to the browser's downloads. */
export function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  // Safari reads the address only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

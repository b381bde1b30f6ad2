/** A file that was chosen and checked, and is yet to be uploaded. */
export interface PickedFile {
  name: string;
  blob: Blob;
}

const MEGABYTE = 1024 * 1024;
/** The PDF's limit is that of storage.rules. A picture is judged before it is scaled down. */
export const MAX_MEGABYTES = { image: 30, pdf: 10 };
/** Twice the width at which the site shows a picture. A JPEG of this size stays under the rules' 2 MB. */
const LONGEST_SIDE = 1280;

export class UnusableFile extends Error {}

function checkSize({ name, size }: File, megabytes: number): void {
  if (size > megabytes * MEGABYTE) {
    throw new UnusableFile(`${name} is larger than ${megabytes} MB. Choose a smaller file.`);
  }
}

/** Drawing it afresh also drops what a camera notes in it, such as the place. */
export async function scaledImage(file: File): Promise<Blob> {
  checkSize(file, MAX_MEGABYTES.image);
  const picture = await createImageBitmap(file).catch(() => {
    throw new UnusableFile(`${file.name} is not a JPEG, PNG or WebP picture.`);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d');
  if (!pen) throw new UnusableFile('This browser cannot scale pictures.');
  // JPEG has no transparency, and would turn it black.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}

/** Goes by the content: a name or a type proves nothing. */
export async function checkedPdf(file: File): Promise<Blob> {
  checkSize(file, MAX_MEGABYTES.pdf);
  if (!(await file.slice(0, 1024).text()).includes('%PDF-')) {
    throw new UnusableFile(`${file.name} is not a PDF.`);
  }
  return new Blob([await file.arrayBuffer()], { type: 'application/pdf' });
}

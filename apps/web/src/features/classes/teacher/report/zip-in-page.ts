import { zipSync } from 'fflate';

/** The build puts this in the place of write-excel-file's own zipper, whose workers a strict policy forbids. */
export default function zipInPage(files: Record<string, Uint8Array>): Promise<ArrayBufferLike> {
  return Promise.resolve(zipSync(files).buffer);
}

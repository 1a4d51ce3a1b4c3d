import { strFromU8, unzipSync } from 'fflate'

/** All the entries of a zip as one text, such as the XML of a workbook. */
export const textInZip = (zip: Uint8Array): string =>
  Object.values(unzipSync(zip))
    .map((entry) => strFromU8(entry))
    .join('')

import { createContext } from 'react'
import { countOf } from '../format/count-of.ts'
import { formatFileSize } from '../format/file-size.ts'

export const ENGLISH_PARTS = {
  fileSize: formatFileSize,
  close: 'Close',
  download: 'Download',
  downloadFailed: 'It could not be downloaded. Check your connection, and try again.',
  enlarge: 'Enlarge',
  showAll: (files: number) => `Show all ${files}`,
  showWhole: (characters: number) => `Show all ${countOf(characters, 'character')}`,
  dropToAttach: 'Drop to attach',
  filesToSend: 'Files to send',
  notUploaded: 'Not uploaded',
  scaledDown: 'Scaled down',
  uploading: (name: string) => `Uploading ${name}`,
  uploadAgain: (name: string) => `Upload ${name} again`,
  remove: (name: string) => `Remove ${name}`,
  uploadFailed: (name: string) => `${name} could not be uploaded. Try again, or remove it.`,
  isFolder: (name: string) => `${name} is a folder. Attach the files that are in it.`,
  isEmpty: (name: string) => `${name} is empty.`,
  tooLarge: (name: string, limit: string) => `${name} is larger than the limit of ${limit} for a file.`,
  leftOut: (limit: number, names: string[]) =>
    `A message can have at most ${limit} files, so ${names.length === 1 ? `${names[0]} was` : `${names.length} were`} left out.`,
  loadImage: (host: string) => `Load image from ${host}`,
  imageFailed: 'The image could not be shown here. Open it in a new tab.',
  opensTab: 'opens in a new tab',
}

/** The words of the parts that the builder shares with the hosted chat, which gives them in its visitor's language. */
export const PartWords = createContext(ENGLISH_PARTS)

import { type FilePart, filePartsOf, type Message, type TextPart } from '@baton/spec'

export const PDF = 'application/pdf'

export interface Media {
  /** PNG, JPEG or PDF. */
  mediaType: string
  base64: string
}

/** A file that goes to a model as bytes. `showFiles` has made text of all others before an API gets a request. */
export type MediaPart = FilePart & Media

export type Piece = TextPart | MediaPart

export const mediaOf = (message: Message): MediaPart[] => filePartsOf(message) as MediaPart[]
export const hasMedia = (message: Message): boolean => mediaOf(message).length > 0
export const isImage = ({ mediaType }: Media): boolean => mediaType !== PDF
export const dataUrl = ({ mediaType, base64 }: Media): string => `data:${mediaType};base64,${base64}`

/** OpenAI tells a file's kind by the ending of its name. */
export const pdfName = ({ file }: MediaPart): string => `${file.name.replace(/\.pdf$/i, '')}.pdf`

/** A user's or a tool's message, without the blank text that services refuse. */
export const piecesOf = ({ parts }: Message): Piece[] =>
  (parts as Piece[]).filter((part) => part.type !== 'text' || part.text.trim())

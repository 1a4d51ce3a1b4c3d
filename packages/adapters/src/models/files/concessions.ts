import type { Refusal } from '../transport/provider-error.ts'
import type { FileSupport } from './file-support.ts'
import { isImage, type MediaPart } from './media.ts'

/** What is given up to get a request past a server: something of the model's, or some files, by their hashes. */
export interface Concession {
  limits?: Partial<Pick<FileSupport, 'images' | 'pdfs' | 'maxImages'>>
  files?: string[]
}

const lacks = (kind: string) =>
  `(not|n't) support (the )?(${kind})(?! (format|type|size|dimension))|\\b(${kind}) (input |content )?(modality )?(is |are )?not (supported|enabled)|found that support (${kind})`

/** Not "unsupported image", which OpenAI says of one that is damaged. */
const TAKES_NO_IMAGES = new RegExp(
  [
    lacks('images?|vision|multi-?modal'),
    'image_url is only supported', // OpenAI
    'not a multi-?modal model', // vLLM
    'missing data required for image input', // Ollama
    'unknown variant .?image_url', // DeepSeek
    'content.? must be a string', // Groq
  ].join('|'),
  'i',
)
const TAKES_NO_PDFS = new RegExp(lacks('pdfs?|documents?|files?'), 'i')
const MAX_IMAGES =
  /(?:(?:at most|up to|maximum of|more than) (?=\d+ image)|(?:too many|number of) images.{0,40}?max\D{0,20})(\d+)/i
const ABOUT_A_FILE = /\bimage|\bpdf|\bdocument|\bfile|\bmedia|base64/i
/** Local servers answer 500 to an image that they cannot decode. */
const MAY_BE_A_FILE = ['model-refused', 'model-server-error']

/**
 * What to try after a refusal of a request that held `media`, with what keeps most first. A server does not say which
 * file it means, so those that it has not taken before are left out in turn.
 */
export function concessionsFor(
  refusal: Refusal,
  media: MediaPart[],
  wasTaken: (sha256: string) => boolean,
): Concession[] {
  const images = media.filter(isImage).length
  if (images > 0 && refusal.says(TAKES_NO_IMAGES)) return [{ limits: { images: false } }]
  if (images < media.length && refusal.says(TAKES_NO_PDFS)) return [{ limits: { pdfs: false } }]
  const maxImages = Number(refusal.match(MAX_IMAGES))
  if (maxImages < images) return [{ limits: maxImages > 0 ? { maxImages } : { images: false } }]

  const isNamed = MAY_BE_A_FILE.includes(refusal.code) && refusal.says(ABOUT_A_FILE)
  if (!isNamed && refusal.code !== 'model-refused') return []
  const all = [...new Set(media.map(({ file }) => file.sha256))]
  const suspects = all.filter((sha256) => !wasTaken(sha256))
  const each = isNamed && suspects.length > 1 ? suspects.map((sha256) => [sha256]).reverse() : []
  const choices = [...each, suspects, isNamed && suspects.length < all.length ? all : []]
  return choices.flatMap((files) => (files.length > 0 ? { files } : []))
}

import PQueue from 'p-queue'
import type { Media } from './media.ts'

/** Anthropic takes no more once a request has many images, and the others scale a larger one down themselves. */
export const MAX_EDGE = 2_000
/** Bedrock takes 3.75 MB for one, but a message's ten images must also fit in a request. */
const MAX_BYTES = 1_300_000
const MAX_MEGAPIXELS = 120
/** Decoding runs in Node's pool of four threads, which files and DNS need too, and may take hundreds of megabytes. */
const decoding = new PQueue({ concurrency: 1 })

export interface FittedImage extends Media {
  /** What the model no longer sees of the original, each to follow a comma. */
  changes: string[]
}

async function fit(bytes: Uint8Array, maxEdge: number): Promise<FittedImage | { fault: string }> {
  const sharp = (await import('sharp').catch(() => undefined))?.default
  if (!sharp) return { fault: 'Baton cannot open images on this machine, since its library "sharp" does not load.' }
  try {
    const { format, pages = 1, autoOrient: given } = await sharp(bytes, { limitInputPixels: false }).metadata()
    if (given.width * given.height > MAX_MEGAPIXELS * 1e6)
      return { fault: `It has more than ${MAX_MEGAPIXELS} megapixels. A smaller copy would work.` }
    // Many a phone's JPEG has flaws that decoders only warn of.
    const { data: pixels, info: raw } = await sharp(bytes, { failOn: 'error' })
      .timeout({ seconds: 30 })
      .autoOrient()
      .resize(maxEdge, maxEdge, { fit: 'inside', withoutEnlargement: true })
      // Some servers drop transparency, which leaves black writing on black.
      .flatten({ background: 'white' })
      .raw()
      .toBuffer({ resolveWithObject: true })
    const encode = (as: 'png' | 'jpeg', quality?: number) => sharp(pixels, { raw }).toFormat(as, { quality }).toBuffer()
    let mediaType = 'image/png'
    let data = format === 'png' || format === 'gif' ? await encode('png') : undefined
    for (let quality = 85; !data || (data.length > MAX_BYTES && quality > 0); quality -= 20) {
      mediaType = 'image/jpeg'
      data = await encode('jpeg', quality)
    }
    const changes: string[] = []
    if (raw.width < given.width || raw.height < given.height)
      changes.push(`scaled down from ${given.width}×${given.height} to ${raw.width}×${raw.height}`)
    if (pages > 1) changes.push(`with only the first of its ${pages} ${format === 'tiff' ? 'pages' : 'frames'}`)
    return { mediaType, base64: data.toString('base64'), changes }
  } catch (error) {
    if (/timeout/.test(String(error))) return { fault: 'It took too long to open. A smaller copy would work.' }
    return { fault: 'It is damaged or incomplete, and cannot be opened.' }
  }
}

/**
 * An image in the one form that every service takes: an upright PNG or JPEG of modest size. It is always encoded anew,
 * which also leaves behind what a photo says of itself, such as where it was taken.
 */
export const fitImage = (bytes: Uint8Array, maxEdge: number) => decoding.add(() => fit(bytes, maxEdge))

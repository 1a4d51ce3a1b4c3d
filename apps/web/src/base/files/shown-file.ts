import { isRasterImage } from '@baton/spec'
import { createContext, use, useEffect, useState } from 'react'

export interface ShownFile {
  name: string
  mediaType?: string
  size?: number
  /** Its URL, or its bytes. Without either, it is only named. */
  source?: string | Blob
}

/** Set where a file's URL needs headers, which a link or an image cannot send. */
export const FetchFile = createContext<((url: string) => Promise<Blob>) | undefined>(undefined)

/** What an `<img>` can show of a file: nothing, unless it is a raster image. */
export function usePictureUrl({ mediaType = '', source }: ShownFile): string | undefined {
  const fetchFile = use(FetchFile)
  const [blobUrl, setBlobUrl] = useState<string>()
  const picture = isRasterImage(mediaType) ? source : undefined
  const isPlainUrl = typeof picture === 'string' && !fetchFile
  useEffect(() => {
    if (!picture || isPlainUrl) return
    let isWanted = true
    let url = ''
    Promise.resolve(typeof picture === 'string' ? fetchFile?.(picture) : picture).then(
      (blob) => {
        if (!blob || !isWanted) return
        // A blob's URL has this page's origin. With the type of a page or an SVG, it would run there if it were opened.
        url = URL.createObjectURL(blob.slice(0, blob.size, mediaType))
        setBlobUrl(url)
      },
      // It stays a chip, which says what is wrong when it is pressed.
      () => {},
    )
    return () => {
      isWanted = false
      URL.revokeObjectURL(url)
      setBlobUrl(undefined)
    }
  }, [picture, isPlainUrl, mediaType, fetchFile])
  return isPlainUrl ? picture : blobUrl
}

import { Readable } from 'node:stream'
import { isRasterImage } from '@baton/spec'
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import type { StoredBytes } from './file-store.ts'

/** Types in which no browser runs a script. Others lose their type, since a page that makes a blob of one drops the other headers. */
const PASSIVE_TYPE =
  /^(text\/(plain|csv|markdown|tab-separated-values)|application\/(pdf|json|zip|vnd\.(openxmlformats-officedocument|oasis\.opendocument)\.[a-z.]+)|(image|audio|video)\/[a-z\d-]+)$/

/** As a download, unless it is a raster image: an uploaded page or SVG must never run on Baton's origin. */
export function sendFile(
  reply: FastifyReply,
  { size, bytes, name, mediaType = '' }: StoredBytes & { name?: string; mediaType?: string },
): FastifyReply {
  const type = isRasterImage(mediaType) ? 'inline' : 'attachment'
  return reply
    .type(PASSIVE_TYPE.test(mediaType) ? mediaType : 'application/octet-stream')
    .headers({
      'content-length': size,
      'content-disposition': contentDisposition(name, { type, fallback: name?.replace(/[^ -~]/g, '_') }),
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
    })
    .send(Readable.from(bytes))
}

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { originsOf } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import { packageRoot } from '../../platform/package-root.ts'
import type { Entrance } from '../gate/entrance.ts'

const read = (name: string) => readFile(join(packageRoot, 'dist', 'web', name))

/** The page is the same for every chat and holds nothing of it, so it needs no credentials. Only listed sites may frame it. */
export async function sendHostedPage(reply: FastifyReply, entrance?: Entrance): Promise<FastifyReply> {
  const policy = [
    "default-src 'self'",
    // For the images of a reply, which wait to be asked for, and for files, which are fetched with the caller's token.
    "img-src 'self' https: blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    ["frame-ancestors 'self'", ...(entrance ? originsOf(entrance.settings) : [])].join(' '),
  ]
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-cache')
    .header('content-security-policy', policy.join('; '))
    .send(await read('hosted.html'))
}

export async function sendEmbedScript(reply: FastifyReply): Promise<FastifyReply> {
  return reply
    .type('text/javascript; charset=utf-8')
    .header('cache-control', 'public, max-age=300')
    .header('cross-origin-resource-policy', 'cross-origin')
    .send(await read('embed.js'))
}

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type ChatTrigger, chatColors, originsOf, writeJson } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import { packageRoot } from '../../platform/package-root.ts'
import type { Entrance } from '../gate/entrance.ts'

const read = (name: string) => readFile(join(packageRoot, 'dist', 'web', name))

/** The page is the same for every chat and holds nothing of it, so it needs no credentials. Only listed sites may frame it. */
export async function sendHostedPage(reply: FastifyReply, entrance?: Entrance): Promise<FastifyReply> {
  const policy = [
    "default-src 'self'",
    // For the avatar, for the images of a reply, which wait to be asked for, and for files, which are fetched with the caller's token.
    "img-src 'self' https: blob: data:",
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

/** The chat's colours come with the script, so that the launcher is never drawn in others. */
export async function sendEmbedScript(reply: FastifyReply, trigger?: ChatTrigger): Promise<FastifyReply> {
  const { solid, onSolid } = chatColors(trigger?.color)
  return reply
    .type('text/javascript; charset=utf-8')
    .header('cache-control', 'public, max-age=300')
    .header('cross-origin-resource-policy', 'cross-origin')
    .send(`{const LAUNCHER_COLORS=${writeJson({ solid, onSolid })};${await read('embed.js')}\n}`)
}

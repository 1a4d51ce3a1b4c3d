import * as z from 'zod'
import { OUTSIDE_LIMITS } from '../limits.ts'
import { secretRefSchema } from '../secrets/secret-ref.ts'
import { settingSchema } from '../values/setting-schema.ts'

export const ACCESS_KINDS = ['key', 'token', 'member', 'public'] as const

export type AccessKind = (typeof ACCESS_KINDS)[number]

/** The keys of every trigger that is called over HTTP below `/p/{project}`. */
export const accessKeys = {
  access: z.enum(ACCESS_KINDS).optional(),
  tokenSecret: secretRefSchema.optional(),
  origins: z.array(settingSchema).max(100).optional(),
  dailyTokens: z.int().min(1).optional(),
  /** For callers without an API key. One with a key can always attach files. */
  allowAttachments: z.boolean().optional(),
}

export type AccessSettings = z.infer<z.ZodObject<typeof accessKeys>>

export const ORIGIN_RULE = 'Write a site such as https://shop.example.com or https://*.example.com, or * for any.'

/** An origin as browsers spell it, perhaps with `*.` before its host, or `*`. A pasted address is read as its origin. */
export function parseOrigin(text: string): string | undefined {
  if (text.trim() === '*') return '*'
  const [, scheme, wildcard = '', rest] = /^(https?:\/\/)(\*\.)?(.+)$/i.exec(text.trim()) ?? []
  const url = URL.canParse(`${scheme}${rest}`) && new URL(`${scheme}${rest}`)
  // The result goes into a Content-Security-Policy header, where other characters have a meaning.
  if (!url || url.username || url.password || !/^[\w.-]+$/.test(url.hostname)) return undefined
  return `${url.protocol}//${wildcard}${url.host}`
}

export const originsOf = ({ origins = [] }: AccessSettings): string[] =>
  origins.flatMap((written) => parseOrigin(written) ?? [])

export const allowsOrigin = (settings: AccessSettings, origin: string): boolean =>
  originsOf(settings).some((allowed) => {
    const [start = '', end] = allowed.split('*')
    return end === undefined ? origin === start : origin.startsWith(start) && origin.endsWith(end)
  })

export const dailyTokensOf = ({ access, dailyTokens }: AccessSettings): number | undefined =>
  dailyTokens ?? (access === 'public' ? OUTSIDE_LIMITS.publicDailyTokens : undefined)

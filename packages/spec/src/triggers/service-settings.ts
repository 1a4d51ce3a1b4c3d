import { isHttpUrl } from '../http-url.ts'
import { OUTSIDE_LIMITS } from '../limits.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'

/** Without the spaces that come along when a value is copied. */
export const settingText = (value: unknown): string => String(value ?? '').trim()

/** An address as it was typed, ready for a path to be put after it. */
export const baseUrlOf = (written: string | undefined, fallback = ''): string =>
  (written?.trim() || fallback).replace(/\/+$/, '')

/** A draft may lack the keys of `remedies`, which say how to get each. */
export function* checkGiven<T>(trigger: T, at: Path, remedies: { [K in keyof T]?: string }): Generator<Problem> {
  for (const [key, remedy] of Object.entries(remedies)) {
    if (!settingText(trigger[key as keyof T])) yield errorAt([...at, key], 'missing-setting', remedy as string)
  }
}

export function* checkShape(value: unknown, at: Path, shape: RegExp, rule: string): Generator<Problem> {
  const text = settingText(value)
  if (text && !shape.test(text)) yield errorAt(at, 'invalid-setting', `"${text}" will not do. ${rule}`)
}

export function* checkUrl(written: string | undefined, at: Path): Generator<Problem> {
  const text = baseUrlOf(written)
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!text || (isHttpUrl(url) && url.href === url.origin + url.pathname)) return
  const message = `"${text}" will not do. Write a URL that starts with https:// or http://, and has no user name or query.`
  yield errorAt(at, 'invalid-url', message)
}

/** Anybody can write to a channel, so it is capped as a public chat is. */
export const CHANNEL_DEFAULTS = { dailyTokens: OUTSIDE_LIMITS.publicDailyTokens, allowAttachments: false }

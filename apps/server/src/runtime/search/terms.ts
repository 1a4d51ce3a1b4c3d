import type { CustomerProfile } from '@baton/spec'
import * as z from 'zod'
import { searchable } from '../../platform/searchable.ts'
import { sha256 } from '../../platform/sha256.ts'
import { splitWords } from '../../workspace/knowledge/words/split-words.ts'
import type { ConversationAddress } from '../log/conversation-address.ts'

/** Of each message and each answer. */
const INDEXED_CHARS = 10_000
const MAX_QUERY_WORDS = 8

/** The splitter gives pairs of these, but one alone is often a word. */
const WORD_CHARACTER = /[\p{sc=Han}\p{sc=Hangul}]/gu
const PHONE_NUMBER = /^\+?[\d\s().-]{7,}$/

export type Scope = Pick<ConversationAddress, 'projectId' | 'side'>

const shortHash = (text: string, chars: number) => Buffer.from(sha256(text), 'hex').toString('base64').slice(0, chars)

/** A term begins with its scope, so that a search never walks through what other projects have. */
export function wordTerms({ projectId, side }: Scope, words: string[]): string[] {
  const scope = shortHash(`${projectId} ${side}`, 8)
  return words.map((word) => scope + word)
}

/** For what is only found whole, in a live or a draft conversation: an id, an email address, a phone number. */
export function exactTerm(projectId: string, text: string): string {
  const plain = searchable(text).trim()
  return `=${shortHash(`${projectId} ${PHONE_NUMBER.test(plain) ? plain.replace(/\D/g, '') : plain}`, 20)}`
}

export const keysOfCustomer = (projectId: string, { id, email, phone }: CustomerProfile): string[] =>
  [id, email, phone].flatMap((text) => (text ? exactTerm(projectId, text) : []))

export function wordsOfText(text: string): string[] {
  const plain = searchable(text.slice(0, INDEXED_CHARS))
  const { words, codes, variants } = splitWords(plain, 'simple')
  return [...words, ...codes, ...variants, ...(plain.match(WORD_CHARACTER) ?? [])]
}

/** A conversation matches if it has each of these. The pieces of an address or a UUID would match far too much. */
export function wordsOfQuery(query: string): string[] {
  const plain = searchable(query).trim()
  const { words, codes } = splitWords(plain, 'simple')
  const isOneCode = codes.length > 0 && z.union([z.email(), z.guid()]).safeParse(plain).success
  return isOneCode ? codes.slice(-1) : [...new Set(words)].slice(-MAX_QUERY_WORDS)
}

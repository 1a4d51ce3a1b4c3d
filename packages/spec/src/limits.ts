import { isExact } from './json/exact-number.ts'

/** What Baton accepts. Input past one of these is refused with a message that names it. */
export const LIMITS = {
  documentBytes: 10 * 1024 * 1024,
  agents: 2_000,
  nesting: 64,
  /** Keys and values in one document. */
  values: 500_000,
  messageBytes: 1024 * 1024,
  toolResultBytes: 5 * 1024 * 1024,
  toolResultCharsForModel: 100_000,
  /** The events of one run, as JSON. */
  logBytes: 64 * 1024 * 1024,
  /** A file that is attached to a message, or that a tool returns. */
  runFileBytes: 25 * 1024 * 1024,
  /** The files of one message, or of one tool call. */
  attachments: 10,
  /** All the files that the tools of one run return. */
  madeFilesBytes: 250 * 1024 * 1024,
  /** In the list of one For each stage. */
  items: 10_000,
  /** A project's zip on the HTTP API, packed or unpacked. */
  zipBytes: 200 * 1024 * 1024,
  knowledgeFileBytes: 50 * 1024 * 1024,
  /** In one knowledge base. */
  knowledgeFiles: 1_000,
  knowledgeSites: 20,
  /** The most that a site's `maxPages` can be. */
  sitePages: 10_000,
  siteUrlChars: 2_000,
  /** In Base64 it must fit a request. */
  casesFileBytes: 8 * 1024 * 1024,
  /** In one cases file. */
  cases: 5_000,
  testTitleChars: 200,
  /** The text in a guardrail's Try It box. */
  guardrailTrialChars: 20_000,
} as const

/** A longer delay overflows, and a timer then fires at once. */
export const MAX_DELAY_MS = 2 ** 31 - 1

export const byteLength = (text: string): number => new TextEncoder().encode(text).length

/** Whether parsed JSON is nested past the limit. Much deeper data can be parsed, but not serialized again. */
export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || isExact(value)) return false
  return depth >= LIMITS.nesting || Object.values(value).some((child) => isTooDeep(child, depth + 1))
}

/** What holds for callers that are not trusted: all but those with an API key. */
export const OUTSIDE_LIMITS = {
  messageChars: 16_000,
  requestBytes: 256 * 1024,
  /** All that one caller attaches or uploads in an hour. */
  hourlyFileBytes: 100 * 1024 * 1024,
  /** For a public trigger that names no `dailyTokens`. */
  publicDailyTokens: 1_000_000,
  /** RFC 7518 asks HS256 for a key as long as its hash. */
  tokenSecretBytes: 32,
} as const

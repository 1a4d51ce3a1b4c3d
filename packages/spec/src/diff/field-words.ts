import type { Param } from '../document/agent.ts'
import { kebabCase } from '../document/suggest-name.ts'
import { DETECTOR_WORDS, PLACE_WORDS } from '../guardrails/guardrail-words.ts'
import { own } from '../own.ts'

export const TYPE_LABELS: Record<Param['type'], string> = {
  string: 'Text',
  number: 'Number',
  integer: 'Whole number',
  boolean: 'Yes/No',
  object: 'Record',
  array: 'List',
}

/** The keys that the forms call something else than their own words. */
const LABELS: Record<string, string> = {
  additionalProperties: 'Other Fields',
  approval: 'Requires Approval',
  auth: 'Sign-in',
  before: 'Before Steps',
  concurrency: 'At a Time',
  detect: 'Look For',
  draft: 'Test System',
  enum: 'Choices',
  except: 'Exceptions',
  idempotent: 'Safe to Repeat',
  include: 'Included Tools',
  inputs: 'Bound Inputs',
  maxIterations: 'Maximum Iterations',
  maxRows: 'Maximum Rows',
  nobodyMessage: 'If Nobody Comes',
  oauth: 'OAuth Client Configuration',
  on: 'Look In',
  overflow: 'Older Turns',
  parallelTools: 'Parallel Tool Calls',
  params: 'Parameters',
  passContext: 'Pass Agent Context',
  pathStyles: 'Slashes',
  properties: 'Fields',
  required: 'Required Fields',
  set: 'Set Variables',
  sha256: 'Content Hash',
  timeoutSeconds: 'Time-out in Seconds',
  toolChoice: 'Tool Use',
  waitSeconds: 'Time to Wait in Seconds',
  welcome: 'Welcome Text',
  writes: 'Allow Writes',
}

const ITEM_NOUNS: Record<string, string> = {
  instructions: 'Block',
  before: 'Step',
  fallbacks: 'Fallback',
  stages: 'Stage',
  turns: 'Turn',
}

/** The keys under which the keys are users' own names. */
const NAMED = new Set([
  ...'$defs approvals files headers include inputs operations params properties set tools'.split(' '),
  ...'argumentNames pathStyles queryStyles'.split(' '),
])

/** The keys under which everything is users' own data. */
const DATA = new Set(['default', 'const', 'examples', 'context', 'results', 'variables'])

/** What the keys of a record are. */
export type Keys = 'fields' | 'names' | 'data'

export function keysUnder(key: string, keys: Keys): Keys {
  if (keys !== 'fields') return keys === 'names' ? 'fields' : 'data'
  return DATA.has(key) ? 'data' : NAMED.has(key) ? 'names' : 'fields'
}

const titleWord = (word: string) =>
  ['id', 'url', 'sql'].includes(word) ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1)

/** A memory's `turns` is a number, and a test's a list. */
export const fieldLabel = (key: string, value?: unknown): string =>
  (key === 'turns' && typeof value === 'number' ? 'Turns to Remember' : own(LABELS, key)) ??
  (kebabCase(key).split('-').map(titleWord).join(' ') || key)

export const itemLabel = (listKey: string, index: number): string =>
  `${own(ITEM_NOUNS, listKey) ?? 'Item'} ${index + 1}`

const VALUE_WORDS: Record<string, Record<string, string>> = {
  type: TYPE_LABELS,
  detect: DETECTOR_WORDS,
  on: PLACE_WORDS,
}

/** A plain value, or a list of them. `field` is its key, unless a user chose that. */
export function valueText(value: unknown, field?: string): string {
  if (Array.isArray(value)) return value.map((item) => valueText(item, field)).join(', ')
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (field === 'avatar' && typeof value === 'string' && value.startsWith('data:')) {
    return `A picture of ${Math.floor((value.length - value.indexOf(',') - 1) * 0.75).toLocaleString('en')} bytes`
  }
  return own(own(VALUE_WORDS, field ?? ''), String(value)) ?? String(value)
}

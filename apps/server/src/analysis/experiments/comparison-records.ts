import type { PairVerdict, Recording } from '@baton/engine'
import { type Attempt, MAX_REPEAT, nameSchema, type Outage } from '@baton/spec'
import * as z from 'zod'

export const MAX_CONVERSATIONS = 200

const sideSchema = z.object({
  /** Null for the draft. */
  version: z.int32().positive().nullable(),
  /** Put in for `agent`, or else for all. */
  model: z.object({ provider: nameSchema.optional(), name: z.string().trim().min(1).max(200) }).optional(),
  agent: nameSchema.optional(),
})

export const comparisonSchema = z.discriminatedUnion('on', [
  z.object({
    on: z.literal('tests'),
    sides: z.tuple([sideSchema, sideSchema]),
    repeat: z.int().min(1).max(MAX_REPEAT).default(1),
    reuse: z.boolean().default(false),
  }),
  /** The live version, as it answered its latest conversations, against the draft. */
  z.object({ on: z.literal('conversations'), count: z.int().min(1).max(MAX_CONVERSATIONS) }),
])

export type ComparisonRequest = z.infer<typeof comparisonSchema>
export type SideRequest = z.infer<typeof sideSchema>
export type ComparisonStatus = 'running' | 'completed' | 'stopped' | 'interrupted'

/** A comparison's `setupJson`. */
export interface Setup {
  on: ComparisonRequest['on']
  sides: [StoredSide, StoredSide]
  repeat: number
  reuse: boolean
  /** The draft's, when it began. */
  draftHash: string
  currency: string
}

export type StoredSide = SideRequest & { snapshotHash: string }

export interface Figures {
  ms: number
  modelCalls: number
  reusedCalls: number
  tokens: number
  /** Null if a model has no price. */
  cost: number | null
}

export interface Spent {
  modelCalls: number
  reusedCalls: number
  cost: number | null
}

export type Pair<T> = [T, T]

/** A case's `summaryJson`: what the report needs of one try. */
export interface TrySummary {
  outcomes: Pair<Attempt['outcome']>
  figures: Pair<Figures>
  spent: Spent
  simulated: boolean
  /** The try then counts on neither side. */
  outage?: Outage
  /** Of a conversation. */
  judged?: Pick<PairVerdict, 'verdict' | 'changes'>
}

/** A case's `resultJson`. */
export interface TryResult {
  attempts: Pair<Attempt>
  /** Of a test. */
  recordings?: Pair<Recording>
  judged?: PairVerdict
}

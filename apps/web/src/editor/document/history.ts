import type { Project } from '@baton/spec'
import { merge } from './lazy-merge.ts'

/**
 * One gesture. It holds the two documents, which share all that did not change, rather than patches: a patch would
 * put a removed key back at the end, and would overwrite what another tab has saved since.
 */
export interface Step {
  label: string
  before: Project
  after: Project
  mergeKey?: string
}

export interface History {
  past: Step[]
  future: Step[]
}

export const EMPTY_HISTORY: History = { past: [], future: [] }

const MAX_STEPS = 200

export function record({ past, future }: History, step: Step): History {
  const last = past.at(-1)
  const continues =
    last && step.mergeKey && last.mergeKey === step.mergeKey && last.after === step.before && future.length === 0
  const steps = continues ? [...past.slice(0, -1), { ...step, before: last.before }] : [...past, step]
  return { past: steps.slice(-MAX_STEPS), future: [] }
}

/** The document differs from the step's only after work from elsewhere. That stays, also where it has overwritten the step. */
const travel = (from: Project, to: Project, current: Project) =>
  current === from ? to : merge().mergeDocuments(from, to, current, { keepsBoth: false }).document

export function undo({ past, future }: History, current: Project) {
  const step = past.at(-1)
  if (!step) return undefined
  const history = { past: past.slice(0, -1), future: [...future, { ...step, mergeKey: undefined }] }
  return { history, document: travel(step.after, step.before, current) }
}

export function redo({ past, future }: History, current: Project) {
  const step = future.at(-1)
  if (!step) return undefined
  const history = { past: [...past, step], future: future.slice(0, -1) }
  return { history, document: travel(step.before, step.after, current) }
}

import type { Project } from '@baton/spec'
import { createContext, type ReactNode, use } from 'react'

/** One page of a dialog. */
export interface Step {
  /** Keys what is typed on it. */
  id: string
  title: string
  /** A function gets the flow's project, to name things by their titles. */
  description?: string | ((project: Project) => string)
  /** `lg` makes room for code. */
  size?: 'md' | 'lg'
  content: ReactNode
}

export type Recipe = (draft: Project) => void

/**
 * What the steps of a dialog make reaches the document only at the end, as one undo step, so cancelling leaves nothing.
 * A recipe runs again whenever the document changes, and must do nothing but edit its draft.
 */
export interface Flow {
  step: Step
  /** The document, with what the steps so far have made. */
  project: Project
  go(step: Step): void
  /** Absent on the first step. */
  back?: () => void
  /** Makes this step's thing and goes on to `next`, from where Back unmakes it. Without `next`, commits and closes. */
  make(label: string, recipe: Recipe, next?: Step): void
  /** Makes something on the side, such as a variable, which outlives Back. */
  makeAside(recipe: Recipe): void
  /** Writes all that was made to the document. A step that follows has no way back. */
  commit(label: string, recipe: Recipe, next?: Step): void
  /** What was typed, by step. It outlives Back. */
  kept: Readonly<Record<string, unknown>>
  keep(key: string, value: unknown): void
}

export const FlowContext = createContext<Flow | undefined>(undefined)

export function useFlow(): Flow {
  const flow = use(FlowContext)
  if (!flow) throw new Error('A step must be shown inside a FlowDialog.')
  return flow
}

/** State that the current step still has after the user has gone back and come again. Undefined until it is set. */
export function useKept<T>(name: string): [T | undefined, (value: T) => void] {
  const { step, kept, keep } = useFlow()
  const key = `${step.id}#${name}`
  return [kept[key] as T | undefined, (value) => keep(key, value)]
}

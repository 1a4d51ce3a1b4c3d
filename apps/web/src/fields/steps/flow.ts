import { createContext, type ReactNode, use } from 'react'

/** One page of a dialog. */
export interface Step {
  /** Keys what is typed on it. Steps that make one thing share a prefix. */
  id: string
  title: string
  description?: string
  /** `lg` makes room for code. */
  size?: 'md' | 'lg'
  content: ReactNode
}

export interface Flow {
  step: Step
  go(step: Step): void
  /** Absent on the first step. */
  back?: () => void
  /**
   * Goes on to `next`, or closes, once the steps whose ids start with `prefix` have made their thing.
   * They are forgotten, so that Back cannot make it a second time.
   */
  finish(prefix: string, next?: Step): void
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

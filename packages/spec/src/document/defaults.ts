import type { Behaviour } from './agent.ts'
import type { Project } from './project.ts'

export const DEFAULT_MEMORY = { turns: 20, overflow: 'trim' } as const
export const DEFAULT_CONCURRENCY = 5
export const DEFAULT_TIME_ZONE = 'UTC'
export const DEFAULT_RUN_LIMITS = { modelCalls: 200, seconds: 900, parallelCalls: 16 } as const

export const defaultMaxIterations = (behaviour: Behaviour): number =>
  Math.max(10, Object.keys(behaviour.tools ?? {}).length)

export function runLimits({ limits }: Project) {
  return {
    modelCalls: limits?.modelCalls ?? DEFAULT_RUN_LIMITS.modelCalls,
    tokens: limits?.tokens,
    seconds: limits?.seconds ?? DEFAULT_RUN_LIMITS.seconds,
    parallelCalls: limits?.parallelCalls ?? DEFAULT_RUN_LIMITS.parallelCalls,
  }
}

/** The agent that takes a message when none is named: the first trigger's, else the first. */
export function defaultAgent(project: Project): string | undefined {
  return Object.values(project.triggers ?? {})[0]?.agent ?? Object.keys(project.agents ?? {})[0]
}

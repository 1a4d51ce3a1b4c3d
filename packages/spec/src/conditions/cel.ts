import { Environment } from '@marcbachmann/cel-js'
import { registerNumbers } from './cel-numbers.ts'

/** The names that a condition can start from. Each but `result` is a map. */
export const SCOPES = ['args', 'context', 'params', 'result', 'vars'] as const

export type Scope = (typeof SCOPES)[number]

function createEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, limits: { maxAstNodes: 1_000 } })
  for (const scope of SCOPES) environment.registerVariable(scope, scope === 'result' ? 'dyn' : 'map')
  registerNumbers(environment)
  return environment
}

let environment: Environment | undefined

export function cel(): Environment {
  environment ??= createEnvironment()
  return environment
}

/** The library's own words for a fault, without its drawing of the source. */
export const summaryOf = (error: unknown): string => (error as { summary?: string }).summary ?? (error as Error).message

import { Environment } from '@marcbachmann/cel-js'

/** The names that a condition can start from. Each but `result` is a map. */
export const SCOPES = ['args', 'context', 'params', 'result', 'vars'] as const

export type Scope = (typeof SCOPES)[number]

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
}

function createEnvironment(): Environment {
  const environment = new Environment({ homogeneousAggregateLiterals: false, limits: { maxAstNodes: 1_000 } })
  for (const scope of SCOPES) environment.registerVariable(scope, scope === 'result' ? 'dyn' : 'map')
  // A JSON number is a double and `1` is an int, so plain CEL has no `args.amount + 1`.
  for (const [operator, apply] of Object.entries(ARITHMETIC)) {
    const handler = (a: number | bigint, b: number | bigint) => apply(Number(a), Number(b))
    environment.registerOperator(`double ${operator} int: double`, handler)
    environment.registerOperator(`int ${operator} double: double`, handler)
  }
  return environment
}

let environment: Environment | undefined

export function cel(): Environment {
  environment ??= createEnvironment()
  return environment
}

/** The library's own words for a fault, without its drawing of the source. */
export const summaryOf = (error: unknown): string => (error as { summary?: string }).summary ?? (error as Error).message

import type { Project } from '../packages/spec/src/index.ts'

/** `looper` calls a tool as often as its message says. `spreader` has it do 24 calls, as often as its own message says. */
export const LOOPER: Partial<Project> = {
  limits: { modelCalls: 10_000 },
  agents: {
    looper: { role: 'Looper', maxIterations: 1_000, tools: { calculate: { kind: 'function', function: 'calculate' } } },
    spreader: { role: 'Spreader', tools: { ask: { kind: 'agent', agent: 'looper', description: 'Does the sums' } } },
  },
}

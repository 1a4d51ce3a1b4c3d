import { expect, it } from 'vitest'
import { edgeCounts } from './edge-counts.ts'

it('follows renamed agents and tools, and tells two edges between the same agents apart', () => {
  const to = (agent: string) => ({ kind: 'agent', agent }) as const
  const tools = { renamed: to('b'), first: to('c'), second: to('c') }
  const project = { format: 1, name: 'p', agents: { top: { id: 'a', tools }, b: {}, c: {} } } as const
  const taken = [
    { callerId: 'a', agentId: 'b', link: 'old', count: 2 },
    { callerId: 'a', agentId: 'b', link: 'renamed', count: 1 },
    { callerId: 'a', agentId: 'c', link: 'first', count: 5 },
    { callerId: 'gone', agentId: 'c', link: 'second', count: 7 },
  ]
  expect(Object.fromEntries(edgeCounts(project, taken))).toEqual({ 'top/renamed': 3, 'top/first': 5, 'top/second': 0 })
})

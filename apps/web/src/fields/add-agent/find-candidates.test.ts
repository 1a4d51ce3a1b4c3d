import type { Project } from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { findCandidates } from './find-candidates.ts'

const calling = (agent: string) => ({ tools: { tool: { kind: 'agent' as const, agent } } })
const owner = { section: 'agents', name: 'lead' } as const
const project: Project = {
  format: 1,
  name: 'team',
  definitions: { Expert: { role: 'SQL Expert', description: 'Tunes queries' } },
  agents: { cto: calling('lead'), lead: calling('sql'), sql: { kind: 'instance', definition: 'Expert' }, python: {} },
}

describe('the agents offered as a tool', () => {
  it('start with the free ones, and end with those that would close a cycle', () => {
    expect(findCandidates(project, owner, '').candidates).toMatchObject([
      { name: 'python', isAttached: false, cycle: undefined },
      { name: 'sql', isAttached: true, cycle: undefined },
      { name: 'cto', cycle: ['lead', 'cto', 'lead'] },
      { name: 'lead', cycle: ['lead', 'lead'] },
    ])
  })

  it("are found by words from their definition's role and description", () => {
    expect(findCandidates(project, owner, ' QUERIES expert').candidates.map(({ name }) => name)).toEqual(['sql'])
  })

  it('are counted where there are too many to list', () => {
    const agents = Object.fromEntries(Array.from({ length: 80 }, (_, index) => [`agent${index}`, {}]))
    expect(findCandidates({ ...project, agents }, owner, '').more).toBe(30)
  })
})

import type { Project } from '@baton/spec'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import type { Selection } from '../view/selection.ts'
import { retitle } from './retitle.ts'

const instance = (definition: string) => ({ kind: 'instance', definition }) as const
const desk: Project = {
  format: 1,
  name: 'desk',
  definitions: { Policy: { role: 'Policy' }, Region: { role: 'Region' } },
  agents: {
    lead: { tools: { ask: { kind: 'agent', agent: 'north' } } },
    returns: instance('Policy'),
    north: instance('Region'),
    south: instance('Region'),
  },
}
const retitled = (selection: Selection, title: string) => produce(desk, (draft) => retitle(draft, selection, title))

describe('a new title', () => {
  it("is an agent's role, or that of the definition that it alone is made from", () => {
    expect(retitled({ kind: 'agent', name: 'lead' }, 'Front Desk').agents?.lead).toMatchObject({ role: 'Front Desk' })
    expect(retitled({ kind: 'agent', name: 'returns' }, 'Refunds').definitions?.Policy?.role).toBe('Refunds')
  })

  it('renames an agent that shares its role, and what refers to it', () => {
    const { agents, definitions } = retitled({ kind: 'agent', name: 'north' }, 'Far North')
    expect(agents?.lead).toEqual({ tools: { ask: { kind: 'agent', agent: 'farNorth' } } })
    expect(definitions).toEqual(desk.definitions)
  })

  it('renames a tool', () => {
    const { agents } = retitled({ kind: 'tool', owner: { section: 'agents', name: 'lead' }, name: 'ask' }, 'Ask north')
    expect(agents?.lead).toEqual({ tools: { askNorth: { kind: 'agent', agent: 'north' } } })
  })
})

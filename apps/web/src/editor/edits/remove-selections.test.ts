import type { Project } from '@baton/spec'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import type { Selection } from '../view/selection.ts'
import { describeSelections, describeSideEffects, removeSelections } from './remove-selections.ts'

const desk: Project = {
  format: 1,
  name: 'desk',
  definitions: { Policy: {} },
  agents: {
    lead: { tools: { ask: { kind: 'agent', agent: 'returns' } } },
    returns: { kind: 'instance', definition: 'Policy' },
  },
  triggers: { chat: { kind: 'chat', agent: 'returns' } },
}

function remove(...selections: Selection[]) {
  const after = produce(desk, (draft) => removeSelections(draft, selections))
  return [after, describeSelections(desk, selections), describeSideEffects(desk, selections)]
}

describe('deleting', () => {
  it('an agent says what went with it', () => {
    const [, what, besides] = remove({ kind: 'agent', name: 'returns' })
    expect([what, besides]).toEqual(['Returns', 'Also removed 1 tool and 1 trigger that pointed at it.'])
  })

  it('things that refer to each other works in any order', () => {
    expect(
      remove(
        { kind: 'definition', name: 'Policy' },
        { kind: 'agent', name: 'returns' },
        { kind: 'agent', name: 'lead' },
        { kind: 'trigger', name: 'chat' },
      ),
    ).toEqual([{ format: 1, name: 'desk' }, '1 definition, 2 agents and 1 trigger', undefined])
  })
})

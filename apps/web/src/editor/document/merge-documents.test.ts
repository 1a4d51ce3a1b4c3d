import {
  addAgent,
  addTool,
  ENTRY_SECTIONS,
  type Project,
  removeAgent,
  removeTool,
  renameAgent,
  setPosition,
} from '@baton/spec'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { mergeDocuments } from './merge-documents.ts'
import { restoreValue } from './restore-value.ts'

type Recipe = (draft: Project) => void

const base: Project = {
  format: 1,
  name: 'desk',
  agents: { a: { role: 'A', tools: { old: { kind: 'agent', agent: 'b' } } }, b: { role: 'B' }, c: {} },
}
const set =
  (name: string, fields: object): Recipe =>
  (draft) =>
    void Object.assign(draft.agents?.[name] ?? {}, fields)
const merge = (mine: Recipe, theirs: Recipe) =>
  mergeDocuments(base, produce(base, mine), structuredClone(produce(base, theirs)))
const A = { section: 'agents', name: 'a' } as const

describe('merging two edited documents', () => {
  it('keeps the changes of both to different fields of one agent', () => {
    const { document, conflicts } = merge(set('b', { role: 'Mine' }), set('b', { instructions: 'Theirs' }))
    expect([document.agents?.b, conflicts]).toEqual([{ role: 'Mine', instructions: 'Theirs' }, []])
  })

  it.each([...ENTRY_SECTIONS, 'tests'])('keeps the first entries that both put under %s', (section) => {
    const add = (name: string) => (draft) => void Object.assign(draft, { [section]: { ...draft[section], [name]: {} } })
    const { document, conflicts } = merge(add('mine'), add('theirs'))
    expect([document[section], conflicts]).toEqual([expect.objectContaining({ mine: {}, theirs: {} }), []])
  })

  it('keeps the stored value of a field that both changed, and holds mine', () => {
    const { document, conflicts } = merge(set('b', { role: 'Mine' }), set('b', { role: 'Theirs' }))
    expect(document.agents?.b).toEqual({ role: 'Theirs' })
    expect(conflicts).toEqual([{ path: ['agents', 'b', 'role'], mine: 'Mine', theirs: 'Theirs' }])
  })

  it('holds the whole of an agent that I edited and they deleted, and can put it back', () => {
    const { document, conflicts } = merge(set('c', { role: 'Mine' }), (draft) => removeAgent(draft, 'c'))
    expect(document.agents).not.toHaveProperty('c')
    const restored = produce(document, (draft) => conflicts.forEach((conflict) => void restoreValue(draft, conflict)))
    expect(restored.agents?.c).toEqual({ role: 'Mine' })
  })

  it('refuses to put back a value whose tool is gone', () => {
    const conflict = { path: ['agents', 'b', 'tools', 'gone', 'description'], mine: 'Mine', theirs: 'Theirs' }
    expect(() => produce(base, (draft) => restoreValue(draft, conflict))).toThrow('has been removed')
  })

  it('keeps my new tool when they removed the last old one', () => {
    const { document, conflicts } = merge(
      (draft) => addTool(draft, A, 'fresh', { kind: 'agent', agent: 'c' }),
      (draft) => removeTool(draft, A, 'old'),
    )
    expect([document.agents?.a, conflicts]).toEqual([
      { role: 'A', tools: { fresh: { kind: 'agent', agent: 'c' } } },
      [],
    ])
  })

  it('makes no hybrid of two new agents that share a name', () => {
    const { document, conflicts } = merge(
      (draft) => addAgent(draft, 'x', { role: 'Mine' }),
      (draft) => addAgent(draft, 'x', { instructions: 'Theirs' }),
    )
    expect([document.agents?.x, conflicts[0]?.mine]).toEqual([{ instructions: 'Theirs' }, { role: 'Mine' }])
  })

  it('asks nothing about a card that both moved, and does not mix its coordinates', () => {
    const { document, conflicts } = merge(
      (draft) => ['a', 'b'].forEach((name) => void setPosition(draft, 'agents', name, { x: 1, y: 1 })),
      (draft) => setPosition(draft, 'agents', 'a', { x: 1, y: 2 }),
    )
    expect([document.layout?.agents, conflicts]).toEqual([{ a: { x: 1, y: 2 }, b: { x: 1, y: 1 } }, []])
  })

  it('keeps a renamed agent in its place, and what neither touched as the same object', () => {
    const { document } = merge(
      (draft) => renameAgent(draft, 'b', 'renamed'),
      (draft) => addAgent(draft, 'd', {}),
    )
    expect(Object.keys(document.agents ?? {})).toEqual(['a', 'renamed', 'c', 'd'])
    expect(document.agents?.c).toBe(base.agents?.c)
  })
})

import * as spec from '@baton/spec'
import fc from 'fast-check'
import { produce } from 'immer'
import { beforeAll, beforeEach, describe, expect, it } from 'vitest'
import {
  editDocument,
  getDocument,
  loadDocument,
  redoEdit,
  replaceDocument,
  undoEdit,
  useDocumentStore,
} from './document-store.ts'
import { copyFragment, hasPiece, type Piece } from './fragments.ts'
import { pasteFragment } from './fragments-paste.ts'
import { loadMerge } from './lazy-merge.ts'

type Recipe = (draft: spec.Project) => void

const start = (): spec.Project => ({
  format: 1,
  name: 'desk',
  definitions: { D: { params: { p: { type: 'string', default: '' } }, instructions: '{{ params.p }}' } },
  agents: {
    a: { role: 'Lead', instructions: 'Lead.', tools: { b: { kind: 'agent', agent: 'b' } } },
    b: { kind: 'instance', definition: 'D', params: { p: 'x' } },
    c: {},
  },
  triggers: { a: { kind: 'chat', agent: 'a' } },
})

const setField =
  (name: string, key: 'role' | 'instructions', value: string | undefined): Recipe =>
  (draft) => {
    const agent = spec.own(draft.agents, name)
    if (!agent || agent.kind === 'instance') return
    if (value === undefined) delete agent[key]
    else agent[key] = value
  }

beforeAll(loadMerge)
beforeEach(() => loadDocument('id', start()))

describe('any sequence of edits', () => {
  const name = fc.constantFrom('a', 'b', 'c', 'd', 'constructor', 'not valid')
  const target = name.filter((name) => name !== 'not valid')
  const definition = fc.constantFrom('D', 'E', 'toString')
  const param = fc.constantFrom('p', 'q', 'valueOf')
  const owner = fc.oneof(
    name.map((name): spec.Owner => ({ section: 'agents', name })),
    definition.map((name): spec.Owner => ({ section: 'definitions', name })),
  )
  const tool = target.map((agent): spec.Tool => ({ kind: 'agent', agent }))
  const agent = fc.oneof(
    tool.map((ask): spec.Agent => ({ tools: { ask } })),
    definition.map((definition): spec.Agent => ({ kind: 'instance', definition })),
  )
  const position = fc.record({ x: fc.double({ min: -9, max: 9, noNaN: true }), y: fc.integer() })
  const call = <Args extends unknown[]>(
    edit: (draft: spec.Project, ...args: Args) => void,
    ...args: { [I in keyof Args]: fc.Arbitrary<Args[I]> }
  ) =>
    fc.tuple<Args>(...args).map((values) => ({
      name: edit.name,
      values,
      recipe: (draft: spec.Project) => edit(draft, ...structuredClone(values)),
    }))
  const piece = fc.record({ section: fc.constantFrom('agents', 'triggers'), name })
  function duplicate(draft: spec.Project, pieces: Piece[]): void {
    const project = getDocument()
    const chosen = pieces.filter((piece) => hasPiece(project, piece))
    pasteFragment(draft, project, copyFragment(project, chosen, 'id'), ({ name }) => name)
  }
  const clearRole = (draft: spec.Project, name: string) => setField(name, 'role', undefined)(draft)
  const edit = fc.oneof(
    call(spec.addAgent, name, agent, position),
    call(spec.renameAgent, name, name),
    call(spec.removeAgent, name),
    call(spec.addDefinition, definition, fc.record({ tools: fc.record({ ask: tool }) })),
    call(spec.renameDefinition, definition, definition),
    call(spec.removeDefinition, definition),
    call(spec.renameParam, definition, param, param),
    call(spec.removeParam, definition, param),
    call(spec.addTool, owner, name, tool),
    call(spec.updateTool, owner, name, name, tool),
    call(spec.removeTool, owner, name),
    call(spec.addTrigger, name, fc.record({ kind: fc.constant('chat' as const), agent: target }), position),
    call(spec.renameTrigger, name, name),
    call(spec.retargetTrigger, name, target),
    call(spec.removeTrigger, name),
    call(duplicate, fc.array(piece)),
    call(clearRole, name),
  )

  it('leaves a readable, acyclic document with distinct ids, which undo and redo restore to the letter', () => {
    const text = () => JSON.stringify(getDocument())
    const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      loadDocument('id', start())
      const versions = [text()]
      for (const { name, recipe } of edits) {
        try {
          editDocument(name, recipe)
        } catch (error) {
          expect(error).toBeInstanceOf(spec.BatonError)
          expect(text()).toBe(versions.at(-1))
        }
        if (text() !== versions.at(-1)) versions.push(text())
        expect(spec.readProject(getDocument())).toEqual(getDocument())
        const codes = spec.checkProject(getDocument()).map(({ code }) => code)
        expect(codes).not.toContain('delegation-cycle')
        expect(codes).not.toContain('duplicate-id')
      }
      for (const version of versions.toReversed().slice(1)) {
        undoEdit()
        expect(text()).toBe(version)
      }
      for (const version of versions.slice(1)) {
        redoEdit()
        expect(text()).toBe(version)
      }
    })
    fc.assert(property, { seed: 20_817, numRuns: 150 })
  })
})

describe('undo', () => {
  it('takes back the typing in one field as one step', () => {
    for (const role of ['C', 'Cl', 'Clerk']) editDocument('Role', setField('c', 'role', role), { mergeKey: 'role' })
    editDocument('Instructions', setField('c', 'instructions', 'File.'), { mergeKey: 'instructions' })
    undoEdit()
    expect(getDocument().agents?.c).toEqual({ role: 'Clerk' })
    undoEdit()
    expect(getDocument()).toEqual(start())
  })

  it('leaves what another tab has saved since', () => {
    editDocument('Role', setField('a', 'role', 'Mine'))
    replaceDocument(produce(getDocument(), setField('a', 'instructions', 'Theirs')))
    undoEdit()
    expect(getDocument().agents?.a).toMatchObject({ role: 'Lead', instructions: 'Theirs' })
  })

  it("takes back only the user's own words of a text that two have written in", () => {
    editDocument('Instructions', setField('a', 'instructions', 'Lead. Be brief.'))
    replaceDocument(produce(getDocument(), setField('a', 'instructions', 'Greet. Lead. Be brief. Be kind.')))
    undoEdit()
    expect(getDocument().agents?.a.instructions).toBe('Greet. Lead. Be kind.')
  })

  it('leaves words that somebody else has rewritten since', () => {
    editDocument('Instructions', setField('a', 'instructions', 'Follow.'))
    replaceDocument(produce(getDocument(), setField('a', 'instructions', 'Wait.')))
    undoEdit()
    expect(getDocument().agents?.a.instructions).toBe('Wait.')
  })

  it('finds an agent that somebody else has renamed since', () => {
    editDocument('Role', setField('a', 'role', 'Mine'))
    replaceDocument(produce(getDocument(), (draft) => spec.renameAgent(draft, 'a', 'z')))
    undoEdit()
    expect(getDocument()).toEqual(produce(start(), (draft) => spec.renameAgent(draft, 'a', 'z')))
  })

  it('leaves a new agent that somebody else has connected since', () => {
    editDocument('Add', (draft) => spec.addAgent(draft, 'd', {}))
    const connect = (draft) =>
      spec.addTool(draft, { section: 'agents', name: 'c' }, 'ask', { kind: 'agent', agent: 'd' })
    replaceDocument(produce(getDocument(), connect))
    undoEdit()
    expect(getDocument().agents).toHaveProperty('d')
  })

  it('has no step for an edit that changed nothing', () => {
    editDocument('Tool', (draft) =>
      spec.updateTool(draft, { section: 'agents', name: 'a' }, 'b', 'b', { kind: 'agent', agent: 'b' }),
    )
    expect(useDocumentStore.getState().history.past).toEqual([])
  })
})

describe('a rename', () => {
  const trail = () => useDocumentStore.getState().renames
  const follow = (name: string) => trail().follow('agents', getDocument().agents, name)

  it('is followed through further renames, undo and redo, under one identity', () => {
    const identity = trail().identity('agents', 'c')
    editDocument('Rename', (draft) => spec.renameAgent(draft, 'c', 'x'))
    editDocument('Rename', (draft) => spec.renameAgent(draft, 'x', 'y'))
    expect([follow('c'), trail().identity('agents', 'y')]).toEqual(['y', identity])
    undoEdit()
    expect([follow('y'), trail().identity('agents', 'x')]).toEqual(['x', identity])
    redoEdit()
    expect(follow('x')).toBe('y')
  })

  it('is not followed once a new agent has the old name', () => {
    editDocument('Rename', (draft) => spec.renameAgent(draft, 'c', 'x'))
    editDocument('Add', (draft) => spec.addAgent(draft, 'c', {}))
    expect(follow('c')).toBe('c')
    expect(trail().identity('agents', 'c')).not.toBe(trail().identity('agents', 'x'))
  })
})

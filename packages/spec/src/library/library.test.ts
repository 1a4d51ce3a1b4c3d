import { describe, expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import { diffProjects } from '../diff/diff-projects.ts'
import type { Definition } from '../document/agent.ts'
import type { Project } from '../document/project.ts'
import { renameAgent } from '../edits/agent-edits.ts'
import { renameDefinition } from '../edits/definition-edits.ts'
import { renameResource } from '../edits/resource-edits.ts'
import { isError } from '../problem.ts'
import { breakingChanges } from './breaking-changes.ts'
import { type Bundle, bundleDefinition, errorsOfDefinition } from './bundle.ts'
import { entriesOf, entryKey } from './entries.ts'
import { addFromLibrary, updateFromLibrary } from './library-edits.ts'
import { withEntriesRenamed } from './rename-entries.ts'

const calls = (agent: string) => ({ kind: 'agent', agent }) as const
const runs = (name: string) => ({ kind: 'function', function: name }) as const

const home: Project = {
  format: 1,
  name: 'home',
  definitions: {
    Refunds: {
      params: { shop: { type: 'string', default: 'Acme' } },
      instructions: 'Order {{ vars.order }}',
      tools: { check: calls('steps'), escalate: { kind: 'handoff', agent: 'clerk' } },
    },
    Checker: { tools: { look: { ...runs('lookUp'), set: { status: 'result' } } } },
    Unused: {},
  },
  agents: {
    steps: { kind: 'sequence', stages: [{ agent: 'checker' }] },
    checker: { kind: 'instance', definition: 'Checker' },
    clerk: { role: 'Clerk', tools: { policy: { kind: 'knowledge', knowledge: 'policies' } } },
    lead: { tools: { ask: calls('clerk') } },
  },
  variables: { order: { type: 'string' }, status: { type: 'string' }, unused: { type: 'string' } },
  functions: { lookUp: { code: 'v1' } },
  knowledge: { policies: {} },
  triggers: { chat: { kind: 'chat', agent: 'clerk' } },
}
const empty: Project = { format: 1, name: 'shop' }
const crowded: Project = {
  ...empty,
  definitions: { Refunds: {}, Checker: home.definitions?.Checker ?? {} },
  agents: { clerk: { role: 'Mine' } },
  variables: { order: { type: 'number' }, status: { type: 'string' } },
  functions: { lookUp: { code: 'mine' } },
}

function edited(project: Project, edit: (draft: Project) => unknown): Project {
  const draft = structuredClone(project)
  edit(draft)
  return draft
}
const change = (entry: object | undefined, fields: object) => Object.assign(entry ?? {}, fields)
const keys = (project: Project) => entriesOf(project).map(entryKey)
const errors = (project: Project) => checkProject(project).filter(isError)

const v1 = bundleDefinition(home, 'Refunds', { name: 'Refunds' })
const v2Of = (edit: (draft: Project) => unknown) =>
  bundleDefinition(edited(home, edit), 'Refunds', { name: 'Refunds', origin: v1 })
const add = (project: Project) => edited(project, (draft) => addFromLibrary(draft, project, { version: 1, bundle: v1 }))
const update = (project: Project, bundle: Bundle, definition = 'Refunds') =>
  edited(project, (draft) =>
    updateFromLibrary(draft, project, definition, { origin: v1, next: { version: 2, bundle } }),
  )
const editsIn = (project: Project, definition: string, origin = v1) =>
  diffProjects(origin, bundleDefinition(project, definition, { name: 'Refunds', origin, ignoreRenames: true }))

describe('publishing', () => {
  it('takes all that tools, hand-offs and stages reach, and nothing else', () => {
    expect(keys(v1).join(' ')).toBe(
      'definitions.Refunds definitions.Checker agents.steps agents.checker agents.clerk variables.order variables.status functions.lookUp knowledge.policies',
    )
    expect(errors(v1)).toEqual([])
  })

  it('minds only the errors in what it takes', () => {
    const broken = edited(home, (draft) => {
      delete draft.functions
      change(draft.agents?.lead, { tools: { ask: calls('nobody') } })
    })
    expect(errorsOfDefinition(broken, 'Refunds').map(({ code }) => code)).toEqual(['unknown-function'])
  })

  it('makes way when the name in the library is that of a definition that it needs', () => {
    const bundle = bundleDefinition(home, 'Refunds', { name: 'Checker' })
    expect([bundle.definitions?.Checker?.params, bundle.agents?.checker]).toEqual([
      home.definitions?.Refunds?.params,
      { kind: 'instance', definition: 'Checker2' },
    ])
  })

  it('takes no names along that only came from a clash', () => {
    expect(bundleDefinition(add(crowded), 'Refunds2', { name: 'Refunds', origin: v1 })).toEqual(v1)
  })
})

describe('adding', () => {
  it('frees names, keeps every reference right, and shares only what is equal all the way down', () => {
    const project = add(crowded)
    expect(project).toMatchObject(crowded)
    expect(project.definitions?.Refunds2).toMatchObject({
      source: { name: 'Refunds', version: 1 },
      instructions: 'Order {{ vars.order2 }}',
      tools: { escalate: { agent: 'clerk2' } },
    })
    expect(project.definitions?.Checker2?.tools?.look).toMatchObject({ function: 'lookUp2', set: { status: 'result' } })
    expect([errors(project), editsIn(project, 'Refunds2')]).toEqual([[], []])
  })

  it('counts no rename as an edit, but any change in what came along', () => {
    const renamed = edited(add(crowded), (draft) => {
      renameAgent(draft, 'clerk2', 'cashier')
      renameDefinition(draft, 'Checker2', 'Auditor')
      renameResource(draft, 'variables', 'order2', 'ticket')
    })
    expect(editsIn(renamed, 'Refunds2')).toEqual([])
    const changed = edited(renamed, (draft) => change(draft.functions?.lookUp2, { code: 'edited' }))
    expect(editsIn(changed, 'Refunds2')).toMatchObject([{ key: 'functions', parts: [{ key: 'lookUp' }] }])
  })

  it("neither takes a built-in's calls nor loses its own to a function of the project", () => {
    const agents = { lead: { tools: { sum: runs('calculate') } } }
    const withOwn = { ...empty, functions: { calculate: { code: 'x' } } }
    const bundle = { format: 1, name: 'Sums', definitions: { Sums: agents.lead } } as const
    const into = (project: Project, added: Bundle) =>
      edited(project, (draft) => addFromLibrary(draft, project, { version: 1, bundle: added }))
    expect(keys(into({ ...empty, agents }, { ...withOwn, ...bundle }))).toContain('functions.calculate2')
    expect(() => into(withOwn, bundle)).toThrow(/built-in "calculate".*Rename that first/)
  })

  it('can swap the names of two variables within one text', () => {
    const names = new Map(Object.entries({ 'variables.a': 'b', 'variables.b': 'a' }))
    const { agents } = withEntriesRenamed(
      { ...empty, agents: { x: { instructions: '{{ vars.a }} {{ vars.b }}' } } },
      names,
    )
    expect(agents).toEqual({ x: { instructions: '{{ vars.b }} {{ vars.a }}' } })
  })
})

describe('updating', () => {
  it('replaces what came along in place, under the names and ids that it has here', () => {
    const before = edited(add(crowded), (draft) => renameAgent(draft, 'clerk2', 'cashier'))
    const v2 = v2Of((draft) => [
      change(draft.agents?.clerk, { role: 'Senior' }),
      change(draft.functions?.lookUp, { code: 'v2' }),
    ])
    const project = update(before, v2, 'Refunds2')
    expect(keys(project)).toEqual(keys(before))
    expect(project).toMatchObject(crowded)
    expect(project).toMatchObject({
      definitions: { Refunds2: { source: { version: 2 } } },
      agents: { cashier: { id: 'clerk2', role: 'Senior' } },
      functions: { lookUp2: { code: 'v2' } },
    })
    expect(editsIn(project, 'Refunds2', v2)).toEqual([])
  })

  it("follows the publisher's renames, and removes what is no longer needed", () => {
    const v2 = v2Of((draft) => [
      renameAgent(draft, 'clerk', 'cashier'),
      delete draft.definitions?.Refunds?.tools?.check,
    ])
    const project = update({ ...add(empty), layout: { agents: { steps: { x: 0, y: 0 } } } }, v2)
    expect(keys(project)).toEqual(['definitions.Refunds', 'agents.cashier', 'variables.order', 'knowledge.policies'])
    expect([project.agents?.cashier?.id, project.layout, editsIn(project, 'Refunds', v2)]).toEqual([
      'clerk',
      undefined,
      [],
    ])
  })

  it('leaves alone what other agents use, however deep, and adds the new beside it', () => {
    const before = edited(add(empty), (draft) => change(draft.agents, { mine: { tools: { ask: calls('checker') } } }))
    const v2 = v2Of((draft) => change(draft.functions?.lookUp, { code: 'v2' }))
    const project = update(before, v2)
    expect(project).toMatchObject({
      agents: { checker: { definition: 'Checker' }, steps: { stages: [{ agent: 'checker2' }] } },
      definitions: { Checker: before.definitions?.Checker, Checker2: { tools: { look: { function: 'lookUp2' } } } },
      functions: { lookUp: { code: 'v1' }, lookUp2: { code: 'v2' } },
    })
    expect([errors(project), editsIn(project, 'Refunds', v2)]).toEqual([[], []])
  })

  it("keeps an agent of the user's that a tool was pointed at", () => {
    const before = edited(add(empty), (draft) => {
      change(draft.agents, { mine: { role: 'Mine' } })
      change(draft.definitions?.Refunds?.tools?.escalate, { agent: 'mine' })
    })
    expect(update(before, v1).agents?.mine).toEqual({ role: 'Mine' })
  })

  it("keeps the user's own agent and files of the same name, and files that were added to what came along", () => {
    const own = { files: [{ name: 'ours.md', sha256: 'a'.repeat(64), size: 1 }] }
    const pointed = edited(add({ ...crowded, knowledge: { policies: own } }), (draft) => {
      change(draft.definitions?.Refunds2?.tools?.escalate, { agent: 'clerk' })
      change(draft.definitions?.Refunds2?.tools, { read: { kind: 'knowledge', knowledge: 'policies' } })
    })
    const filled = edited(add(empty), (draft) => change(draft.knowledge?.policies, own))
    const changed = v2Of((draft) => change(draft.agents?.clerk, { role: 'Senior' }))
    const dropped = v2Of((draft) => delete draft.definitions?.Refunds?.tools?.escalate)
    for (const next of [v1, changed, dropped]) {
      const project = update(pointed, next, 'Refunds2')
      expect([project.agents?.clerk, project.knowledge?.policies]).toEqual([{ role: 'Mine' }, own])
      expect([errors(project), editsIn(project, 'Refunds2', next)]).toEqual([[], []])
      expect(update(filled, next).knowledge?.policies).toEqual(own)
    }
  })

  it('goes on using a variable that another agent fills', () => {
    const saves = { tools: { save: { kind: 'variables', variables: ['order'] } } }
    const before = edited(add(empty), (draft) => change(draft.agents, { mine: saves }))
    const project = update(
      before,
      v2Of((draft) => change(draft.variables?.order, { description: 'Its number' })),
    )
    expect(project.variables).toEqual(before.variables)
  })

  it('drops the values of removed parameters, and leaves a new required one for the checks to mark', () => {
    const instance = { kind: 'instance', definition: 'Refunds', params: { shop: 'Mine' } }
    const before = edited(add(empty), (draft) => change(draft.agents, { refunds: instance }))
    const v2 = v2Of((draft) => change(draft.definitions?.Refunds, { params: { limit: { type: 'number' } } }))
    expect(errors(update(before, v2)).map(({ path }) => path)).toEqual(['agents.refunds.params.limit'])
  })
})

it('names breaking changes, and no others', () => {
  const of = (Refunds: Definition): Bundle => ({ format: 1, name: 'Refunds', definitions: { Refunds } })
  const text = { type: 'string' } as const
  const optional = { ...text, default: '' }
  const answer = { type: 'object', properties: { a: text, description: text }, required: ['a', 'description'] }
  const before = of({ params: { gone: text, typed: text, tightened: optional }, responseType: answer })
  const after = of({
    params: { typed: { type: 'number' }, tightened: text, needed: text, extra: optional },
    responseType: { ...answer, properties: { a: text, description: { type: 'number' } } },
  })
  expect(breakingChanges(before, after)).toEqual([
    'The parameter typed changes from Text to Number.',
    'The parameter tightened is now required.',
    'There is a new required parameter, needed.',
    'The parameter gone is removed.',
    'It has another response type.',
  ])
  const explained = { ...answer, description: 'The verdict', required: ['description', 'a'] }
  expect(breakingChanges(of({ responseType: answer }), of({ responseType: explained }))).toEqual([])
})

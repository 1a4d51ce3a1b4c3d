import { checkProject, type Project, resolveAgent } from '@baton/spec'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { copyFragment, type Entries, pasteFragment } from './fragments.ts'

const calls = (agent: string) => ({ kind: 'agent', agent }) as const
const desk: Project = {
  format: 1,
  name: 'desk',
  definitions: { Policy: { role: 'Policy' }, Unused: {} },
  agents: {
    lead: { id: 'oldLead', tools: { askReturns: calls('returns'), askShipping: calls('shipping') } },
    returns: { kind: 'instance', definition: 'Policy' },
    shipping: {},
  },
  triggers: { chat: { kind: 'chat', agent: 'lead', path: '/eu/help' } },
}
const empty: Project = { format: 1, name: 'other' }

function paste(target: Project, entries: Partial<Entries>): Project {
  const fragment = copyFragment(desk, { agents: [], definitions: [], triggers: [], ...entries })
  return produce(target, (draft) => void pasteFragment(draft, target, fragment))
}

describe('pasting', () => {
  it('brings along the definition that an instance needs, and no other', () => {
    const { agents, definitions } = paste(empty, { agents: ['returns'] })
    expect([agents, definitions]).toEqual([{ returns: desk.agents?.returns }, { Policy: { role: 'Policy' } }])
  })

  it('leaves a different definition of the same name alone', () => {
    const project = paste({ ...empty, definitions: { Policy: { role: 'Other' } } }, { agents: ['returns'] })
    expect(project.definitions).toEqual({ Policy: { role: 'Other' }, Policy2: { role: 'Policy' } })
    expect(resolveAgent(project, 'returns')?.role).toBe('Policy')
  })

  it('into the same project frees names, ids and paths, and links the copies to each other', () => {
    const project = paste(desk, { agents: ['lead', 'returns'], triggers: ['chat'] })
    expect(project.agents?.lead2).toEqual({ tools: { askReturns: calls('returns2'), askShipping: calls('shipping') } })
    expect(project.triggers?.chat2).toEqual({ kind: 'chat', agent: 'lead2', path: '/eu/help2' })
    expect([project.definitions, checkProject(project)]).toEqual([desk.definitions, []])
  })

  it('copies a definition that was itself selected', () => {
    expect(Object.keys(paste(desk, { definitions: ['Policy'] }).definitions ?? {})).toEqual([
      'Policy',
      'Unused',
      'Policy2',
    ])
  })

  it('keeps a tool whose agent was left behind, for the checks to mark', () => {
    const problems = checkProject(paste(empty, { agents: ['lead', 'returns'] }))
    expect(problems.map(({ path }) => path)).toEqual(['agents.lead.tools.askShipping.agent'])
  })
})

describe('pasting a sequence and its stage', () => {
  const source: Project = {
    ...empty,
    variables: { count: { id: 'total', type: 'number' }, unused: { type: 'string' } },
    agents: {
      flow: { kind: 'sequence', stages: [{ agent: 'step', task: '{{ vars.count }}' }] },
      step: { tools: { save: { kind: 'variables', variables: ['count'], availableWhen: 'vars.count < 3' } } },
    },
  }
  const fragment = copyFragment(source, { agents: ['flow', 'step'], definitions: [], triggers: [] })
  const into = (target: Project) => produce(target, (draft) => void pasteFragment(draft, target, fragment))

  it('brings along the variables that they use, and no other', () => {
    expect(into(empty)).toEqual({ ...source, variables: { count: { type: 'number' } } })
  })

  it('into the same project shares its variables, and links the copies to each other', () => {
    const { variables, agents } = into(source)
    expect([variables, agents?.flow2]).toMatchObject([source.variables, { stages: [{ agent: 'step2' }] }])
    expect(Object.keys(variables ?? {})).toEqual(['count', 'unused'])
  })

  it('renames a variable whose name means something else there, in every use', () => {
    const project = into({ ...empty, variables: { count: { type: 'string' } } })
    expect(JSON.stringify(project.agents)).toBe(JSON.stringify(source.agents).replaceAll('count', 'count2'))
    expect(checkProject(project)).toEqual([])
  })
})

import { checkProject, type Project, parseProject, renameAgent, resolveAgent } from '@baton/spec'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { copyFragment, fragmentOf, fragmentText, pieceAt } from './fragments.ts'
import { pasteFragment } from './fragments-paste.ts'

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

/** Copies through the clipboard's text. A target of the source's name is the same project. */
function paste(target: Project, keys: string[], source = desk, renamed: Record<string, string> = {}): Project {
  const text = fragmentText(
    copyFragment(
      source,
      keys.flatMap((key) => pieceAt(key) ?? []),
      source.name,
    ),
  )
  const fragment = fragmentOf(text, parseProject(text).project)
  const nameNow = ({ name }: { name: string }) => renamed[name] ?? name
  return produce(
    target,
    (draft) => void pasteFragment(draft, target, fragment, fragment.origin === target.name ? nameNow : undefined),
  )
}

describe('pasting', () => {
  it('brings along the definition that an instance needs, and no other', () => {
    const { agents, definitions } = paste(empty, ['agents.returns'])
    expect([agents, definitions]).toEqual([{ returns: desk.agents?.returns }, { Policy: { role: 'Policy' } }])
  })

  it('leaves a different definition of the same name alone', () => {
    const project = paste({ ...empty, definitions: { Policy: { role: 'Other' } } }, ['agents.returns'])
    expect(project.definitions).toEqual({ Policy: { role: 'Other' }, Policy2: { role: 'Policy' } })
    expect(resolveAgent(project, 'returns')?.role).toBe('Policy')
  })

  it('into the same project frees names, ids and paths, and links the copies to each other', () => {
    const project = paste(desk, ['agents.lead', 'agents.returns', 'triggers.chat'])
    expect(project.agents?.lead2).toEqual({ tools: { askReturns: calls('returns2'), askShipping: calls('shipping') } })
    expect(project.triggers?.chat2).toEqual({ kind: 'chat', agent: 'lead2', path: '/eu/help2' })
    expect([project.definitions, checkProject(project)]).toEqual([desk.definitions, []])
  })

  it('copies a definition that was itself selected', () => {
    expect(Object.keys(paste(desk, ['definitions.Policy']).definitions ?? {})).toEqual(['Policy', 'Unused', 'Policy2'])
  })

  it('copies notes under free names', () => {
    const noted = { ...desk, notes: { note: { text: 'Ask first.' }, other: { text: 'Not this.' } } }
    expect(Object.values(paste(noted, ['notes.note'], noted).notes ?? {})).toEqual([
      ...Object.values(noted.notes),
      noted.notes.note,
    ])
  })

  it('takes all the agents of a file, and doubles nothing that they share', () => {
    const project = produce(desk, (draft) => void pasteFragment(draft, desk, fragmentOf('format: 1', desk)))
    expect([Object.keys(project.agents ?? {}).length, project.definitions]).toEqual([6, desk.definitions])
  })
})

describe('pasting an orchestrator alone', () => {
  const lead = ['agents.lead']
  const namesIn = (project: Project) => Object.keys(project.agents ?? {})

  it('into another project brings its specialists, and what those need', () => {
    const project = paste(empty, lead)
    expect([namesIn(project), project.definitions]).toEqual([namesIn(desk), { Policy: { role: 'Policy' } }])
    expect([project.agents?.lead?.id, project.triggers, checkProject(project)]).toEqual([undefined, undefined, []])
  })

  it('twice brings them once', () => {
    expect(namesIn(paste(paste(empty, lead), lead))).toEqual([...namesIn(desk), 'lead2'])
  })

  it('does not take a stranger of the same name for its specialist', () => {
    const { agents } = paste({ ...empty, agents: { shipping: { role: 'Freight' } } }, lead)
    expect(agents).toMatchObject({
      shipping: { role: 'Freight' },
      lead: { tools: { askShipping: calls('shipping2') } },
    })
  })

  it('into its own project uses the specialists there, even if they were edited or renamed since', () => {
    const later = produce(desk, (draft) => {
      renameAgent(draft, 'shipping', 'parcels')
      Object.assign(draft.definitions?.Policy ?? {}, { role: 'Stricter' })
    })
    const project = paste(later, lead, desk, { shipping: 'parcels' })
    expect([namesIn(project), project.definitions]).toEqual([[...namesIn(later), 'lead2'], later.definitions])
    expect(project.agents?.lead2).toEqual({ tools: { askReturns: calls('returns'), askShipping: calls('parcels') } })
  })

  it('after a cut gives it back its id, and so its memory', () => {
    const { lead: _, ...agents } = desk.agents ?? {}
    expect(paste({ ...desk, agents, triggers: {} }, lead).agents).toEqual(desk.agents)
  })
})

describe('pasting a sequence and its stage', () => {
  const source: Project = {
    format: 1,
    name: 'flows',
    variables: { count: { id: 'total', type: 'number' }, save: { type: 'string' } },
    agents: {
      flow: { kind: 'sequence', stages: [{ agent: 'step', task: '{{ vars.count }}' }] },
      step: { tools: { save: { kind: 'variables', variables: ['count'], availableWhen: 'vars.count < 3' } } },
    },
  }
  const into = (target: Project) => paste(target, ['agents.flow', 'agents.step'], source)

  it('brings along the variables that they use, and no other', () => {
    expect(into(empty)).toEqual({ ...source, name: 'other', variables: { count: { type: 'number' } } })
  })

  it('into the same project shares its variables, and links the copies to each other', () => {
    const { variables, agents } = into(source)
    expect([variables, agents?.flow2]).toMatchObject([source.variables, { stages: [{ agent: 'step2' }] }])
    expect(Object.keys(variables ?? {})).toEqual(['count', 'save'])
  })

  it('renames a variable whose name means something else there, in every use', () => {
    const project = into({ ...empty, variables: { count: { type: 'string' } } })
    expect(JSON.stringify(project.agents)).toBe(JSON.stringify(source.agents).replaceAll('count', 'count2'))
    expect(checkProject(project)).toEqual([])
  })
})

it("duplicates an agent that uses a function of the project's which is named like a built-in", () => {
  const tools = { now: { kind: 'function', function: 'dateTime' } } as const
  const source: Project = { ...empty, functions: { dateTime: { code: 'return 1' } }, agents: { clock: { tools } } }
  const { agents, functions } = paste(source, ['agents.clock'], source)
  expect([agents?.clock2, functions]).toEqual([{ tools }, source.functions])
})

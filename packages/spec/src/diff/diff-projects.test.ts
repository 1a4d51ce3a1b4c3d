import { describe, expect, it } from 'vitest'
import type { Project } from '../document/project.ts'
import { renameAgent } from '../edits/agent-edits.ts'
import { renameDefinition } from '../edits/definition-edits.ts'
import { renameResource } from '../edits/resource-edits.ts'
import type { Change } from './change.ts'
import { diffProjects } from './diff-projects.ts'
import { diffText } from './diff-text.ts'
import { diffFields } from './diff-values.ts'

const desk: Project = {
  format: 1,
  name: 'desk',
  definitions: { Policy: { role: 'Policy' } },
  variables: { tier: { type: 'string' } },
  agents: {
    lead: {
      instructions: 'Tier: {{ vars.tier }}',
      tools: { ask: { kind: 'agent', agent: 'returns', availableWhen: 'vars.tier != ""' } },
    },
    returns: { kind: 'instance', definition: 'Policy' },
    steps: { kind: 'sequence', stages: [{ agent: 'lead' }, { agent: 'returns' }] },
  },
  triggers: { chat: { kind: 'chat', agent: 'lead' } },
  tests: { greets: { agent: 'lead', variables: { tier: 'gold' }, turns: [{ message: 'Hi' }] } },
}

const lines = (changes: Change[], trail = ''): string[] =>
  changes.flatMap(({ label, type, formerName, before, after, parts }) => {
    const place = `${trail}${label}${formerName ? ` (was ${formerName})` : ''}`
    if (parts.length > 0) return lines(parts, `${place} › `)
    return `${place}: ${type === 'changed' ? [before, after].filter(Boolean).join(' → ') : `${type} ${before ?? after}`}`
  })

function changesOf(edit: (project: Project) => void): string[] {
  const edited = structuredClone(desk)
  edit(edited)
  return lines(diffProjects(desk, edited))
}

const setLead = (fields: object) => (project: Project) => Object.assign(project.agents?.lead ?? {}, fields)

describe('comparing documents', () => {
  it('ignores the layout, the order of keys, and defaults that are written out', () => {
    const changes = changesOf((project) => {
      setLead({ parallelTools: true, kind: 'agent' })(project)
      project.layout = { agents: { lead: { x: 1, y: 2 } } }
      project.agents = Object.fromEntries(Object.entries(project.agents ?? {}).reverse())
    })
    expect(changes).toEqual([])
  })

  it("names fields and values as the forms do, and leaves users' own names alone", () => {
    const changes = changesOf((project) => {
      setLead({ maxIterations: 3, responseType: { properties: { params: { type: 'boolean' } } } })(project)
      project.variables = { tier: { type: 'object', default: { readOnly: true } } }
      project.limits = { modelCalls: 5 }
    })
    expect(changes).toEqual([
      'Project › Limits › Model Calls: added 5',
      'Agents › lead › Maximum Iterations: added 3',
      'Agents › lead › Response Type › Fields › params › Type: added Yes/No',
      'Variables › tier › Type: Text → Record',
      'Variables › tier › Default › readOnly: added Yes',
    ])
  })

  it('shows a rename once, and not in what refers to it', () => {
    const changes = changesOf((project) => {
      renameAgent(project, 'lead', 'constructor')
      renameResource(project, 'variables', 'tier', 'plan')
      renameDefinition(project, 'Policy', 'Rules')
    })
    expect(changes).toEqual([
      'Definitions › Rules (was Policy): ',
      'Agents › constructor (was lead): ',
      'Variables › plan (was tier): ',
    ])
  })

  it('follows ids when two agents swap names and one is edited', () => {
    const changes = changesOf((project) => {
      setLead({ description: 'First' })(project)
      renameAgent(project, 'lead', 'spare')
      renameAgent(project, 'returns', 'lead')
      renameAgent(project, 'spare', 'returns')
    })
    expect(changes).toEqual(['Agents › returns (was lead) › Description: added First', 'Agents › lead (was returns): '])
  })

  it('lists what an added or a removed entry holds', () => {
    const changes = changesOf((project) => {
      project.triggers = {}
      project.functions = { sum: { code: 'x' } }
    })
    expect(changes).toEqual([
      'Functions › sum › Code: added x',
      'Triggers › chat › Kind: removed chat',
      'Triggers › chat › Agent: removed lead',
      'Triggers › chat › Service Path: removed /lead',
    ])
  })

  it("words a trigger's settings as its form does, with the default that one had before", () => {
    const changes = changesOf((project) => {
      project.triggers = { chat: { kind: 'chat', agent: 'lead', access: 'public', origins: ['https://a.example'] } }
    })
    expect(changes).toEqual([
      'Triggers › chat › Access: Programs with an API key → Anyone',
      'Triggers › chat › Allowed Sites: added https://a.example',
    ])
  })

  it('aligns lists, and compares one text with blocks', () => {
    const changes = changesOf((project) => {
      setLead({ instructions: [{ when: 'true', text: 'Hi' }, { text: 'Tier: {{ vars.tier }}' }] })(project)
      Object.assign(project.agents?.steps ?? {}, { stages: [{ agent: 'lead' }, { agent: 'returns', task: 'Go' }] })
    })
    expect(changes).toEqual([
      'Agents › lead › Instructions › Block 1 › When: added true',
      'Agents › lead › Instructions › Block 1 › Text: added Hi',
      'Agents › steps › Stages › Stage 2 › Task: added Go',
    ])
  })

  it('compares parts: a renamed tool, and values that read alike', () => {
    const tool = { kind: 'agent', agent: 'a' }
    expect(lines(diffFields({ tools: { old: tool }, default: 1 }, { tools: { fresh: tool }, default: '1' }))).toEqual([
      'Tools › fresh (was old): ',
      'Default: 1 → "1"',
    ])
  })
})

it('shows changed lines with their neighbours, and marks the words that differ', () => {
  const line = (type: string, ...texts: string[]) => ({ type, pieces: texts.map((text) => ({ text })) })
  const changed = diffText('a\r\nb\r\nc\r\nd\r\nin 30 days', 'a\nb\nc\nd\nin 60 days')
  expect(changed).toMatchObject([
    { type: 'skipped', count: 2 },
    line('same', 'c'),
    line('same', 'd'),
    line('removed', 'in ', '30', ' days'),
    { type: 'added', pieces: [{ isMarked: false }, { text: '60', isMarked: true }, { isMarked: false }] },
  ])
})

it("tells a test's turns from a memory's", () => {
  const changes = changesOf(({ tests, agents }) => {
    tests.greets.turns[0].message = 'Hello'
    agents.lead.memory = { turns: 5 }
  })
  expect(changes).toEqual([
    expect.stringContaining('Memory › Turns to Remember'),
    'Tests › greets › Turns › Turn 1 › Message: Hi → Hello',
  ])
})

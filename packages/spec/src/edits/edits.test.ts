import { describe, expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import type { Project } from '../document/project.ts'
import { resolveAgent } from '../document/resolve-agent.ts'
import { addAgent, removeAgent, renameAgent } from './agent-edits.ts'
import { addDefinition, removeDefinition, removeParam, renameDefinition, renameParam } from './definition-edits.ts'
import { addTool, removeTool, updateTool } from './tool-edits.ts'
import { renameTrigger, retargetTrigger } from './trigger-edits.ts'

const calls = (agent: string) => ({ kind: 'agent', agent }) as const
const agent = (name: string) => ({ section: 'agents', name }) as const
const POLICY = { section: 'definitions', name: 'Policy' } as const

const desk = (): Project => ({
  format: 1,
  name: 'desk',
  definitions: {
    Policy: {
      params: { days: { type: 'number' } },
      instructions: 'Within {{params.days}} days, {{ params.daysOff }}.',
    },
  },
  agents: {
    frontDesk: { tools: { askReturns: calls('returns'), askShipping: calls('shipping') } },
    returns: { kind: 'instance', definition: 'Policy', params: { days: 30 } },
    shipping: {},
  },
  triggers: { chat: { kind: 'chat', agent: 'frontDesk' } },
  layout: { agents: { frontDesk: { x: 1, y: 2 } }, triggers: { chat: { x: 3, y: 4 } } },
})

describe('renaming an agent', () => {
  it('keeps its place, its id, its position and the URL of its trigger', () => {
    const project = desk()
    renameAgent(project, 'frontDesk', 'lobby')
    expect(Object.keys(project.agents ?? {})).toEqual(['lobby', 'returns', 'shipping'])
    expect(resolveAgent(project, 'lobby')?.id).toBe('frontDesk')
    expect(project.layout?.agents).toEqual({ lobby: { x: 1, y: 2 } })
    expect(project.triggers?.chat).toEqual({ kind: 'chat', agent: 'lobby', path: '/front-desk' })
  })

  it('updates the tools of agents and of definitions', () => {
    const project = desk()
    addTool(project, POLICY, 'askShipping', calls('shipping'))
    renameAgent(project, 'shipping', 'parcels')
    expect(resolveAgent(project, 'frontDesk')?.tools.askShipping?.agent).toBe('parcels')
    expect(resolveAgent(project, 'returns')?.tools.askShipping?.agent).toBe('parcels')
  })

  it('leaves a later agent of the old name an id of its own', () => {
    const project = desk()
    renameAgent(project, 'shipping', 'parcels')
    addAgent(project, 'shipping', {})
    expect(resolveAgent(project, 'parcels')?.id).toBe('shipping')
    expect(resolveAgent(project, 'shipping')?.id).toBe('shipping2')
    expect(checkProject(project).map(({ code }) => code)).not.toContain('duplicate-id')
  })

  it('drops the id again when the old name comes back', () => {
    const project = desk()
    renameAgent(project, 'shipping', 'parcels')
    renameAgent(project, 'parcels', 'shipping')
    expect(project).toEqual(desk())
  })

  it('refuses a name that is taken or invalid, but not one that objects inherit', () => {
    expect(() => renameAgent(desk(), 'shipping', 'returns')).toThrow('There is an agent named "returns" already')
    expect(() => renameAgent(desk(), 'shipping', '__proto__')).toThrow('A name starts with a letter')
    expect(() => renameAgent(desk(), 'toString', 'other')).toThrow('There is no agent named "toString"')
    expect(() => renameAgent(desk(), 'shipping', 'constructor')).not.toThrow()
  })
})

describe('an edit that would close a cycle', () => {
  it('is refused with the path', () => {
    expect(() => addTool(desk(), agent('shipping'), 'back', calls('frontDesk'))).toThrow(
      'shipping → frontDesk → shipping',
    )
    expect(() => updateTool(desk(), agent('frontDesk'), 'askShipping', 'self', calls('frontDesk'))).toThrow(
      'frontDesk → frontDesk',
    )
  })

  it("is refused through a definition's instance", () => {
    expect(() => addTool(desk(), POLICY, 'back', calls('frontDesk'))).toThrow('returns → frontDesk → returns')
  })

  it('is refused when it only gives a dangling reference its target', () => {
    const dangling = () => {
      const project = desk()
      addTool(project, agent('shipping'), 'ask', calls('ghost'))
      return project
    }
    expect(() => renameAgent(dangling(), 'frontDesk', 'ghost')).toThrow('ghost → shipping → ghost')
    expect(() => addAgent(dangling(), 'ghost', { tools: { ask: calls('shipping') } })).toThrow(
      'ghost → shipping → ghost',
    )
    const project = dangling()
    addAgent(project, 'ghost', { kind: 'instance', definition: 'Later' })
    expect(() => addDefinition(project, 'Later', { tools: { ask: calls('shipping') } })).toThrow('is a cycle')
  })

  it('does not keep a stored cycle from being edited', () => {
    const project: Project = { format: 1, name: 'loop', agents: { a: { tools: { self: calls('a') } } } }
    updateTool(project, agent('a'), 'self', 'again', { ...calls('a'), approval: true })
    renameAgent(project, 'a', 'b')
    expect(resolveAgent(project, 'b')?.tools).toEqual({ again: { ...calls('b'), approval: true } })
  })
})

describe('removing', () => {
  it('an agent takes what points at it, and leaves no empty sections', () => {
    const project = desk()
    removeAgent(project, 'shipping')
    expect(Object.keys(resolveAgent(project, 'frontDesk')?.tools ?? {})).toEqual(['askReturns'])
    removeAgent(project, 'frontDesk')
    expect(Object.keys(project)).toEqual(['format', 'name', 'definitions', 'agents'])
  })

  it('a tool leaves its agent', () => {
    const project = desk()
    removeTool(project, agent('frontDesk'), 'askShipping')
    expect(project.agents?.shipping).toEqual({})
  })

  it('a definition is refused while it has instances', () => {
    expect(() => removeDefinition(desk(), 'Policy')).toThrow('Policy is used by returns. Delete that agent first.')
  })

  it("a parameter takes the instances' values", () => {
    const project = desk()
    removeParam(project, 'Policy', 'days')
    expect(project.agents?.returns).toEqual({ kind: 'instance', definition: 'Policy' })
  })
})

it('carries instances, values and placeholders through the renaming of a definition and its parameter', () => {
  const project = desk()
  renameDefinition(project, 'Policy', 'Rules')
  renameParam(project, 'Rules', 'days', 'window')
  expect(resolveAgent(project, 'returns')).toMatchObject({
    params: { window: 30 },
    instructions: [{ text: 'Within {{params.window}} days, {{ params.daysOff }}.' }],
  })
  expect(() => renameParam(project, 'Rules', 'window', 'if')).toThrow('reserved')
})

it("keeps a trigger's position through a rename, and its URL through a change of agent", () => {
  const project = desk()
  renameTrigger(project, 'chat', 'web')
  retargetTrigger(project, 'web', 'shipping')
  expect(project.layout?.triggers).toEqual({ web: { x: 3, y: 4 } })
  expect(project.triggers).toEqual({ web: { kind: 'chat', agent: 'shipping', path: '/front-desk' } })
})

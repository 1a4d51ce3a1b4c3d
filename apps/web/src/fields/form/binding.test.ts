import type { Instance, MemorySettings, PlainAgent, Project } from '@baton/spec'
import { checkProject, errorAt } from '@baton/spec'
import { beforeEach, describe, expect, it } from 'vitest'
import { editDocument, getDocument, loadDocument, undoEdit } from '../../editor/document/document-store.ts'
import { at, bind, type Form, problemAt, setValue, typeValue } from './binding.ts'

const project: Project = {
  format: 1,
  name: 'desk',
  definitions: { Policy: { params: { days: { type: 'number' }, daysMax: { type: 'number' } } } },
  agents: {
    lead: { role: 'Lead' },
    keeper: { memory: { turns: 5 } },
    policy: { kind: 'instance', definition: 'Policy', params: { days: 1 } },
  },
}

const form = (): Form => ({ project: getDocument(), problems: checkProject(getDocument()), edit: editDocument })
const lead = () => bind<PlainAgent>(form(), ['agents', 'lead'])
const policyParams = () => at(bind<Instance>(form(), ['agents', 'policy']), 'params')

beforeEach(() => loadDocument('id', project))

it('words a problem with titles, as the list of problems does', () => {
  const project: Project = { format: 1, name: 'desk', agents: { returnsAgent: { role: 'Returns Desk' } } }
  const problems = [errorAt(['agents', 'returnsAgent'], 'example', 'returnsAgent has no instructions.')]
  expect(problemAt(bind({ project, problems, edit() {} }, ['agents']))).toBe('Returns Desk has no instructions.')
})

describe('a bound field', () => {
  it('leaves no trace once it is unset again', () => {
    setValue(at(at(lead(), 'model'), 'temperature'), 'Temperature', 0)
    expect(getDocument().agents?.lead).toEqual({ role: 'Lead', model: { temperature: 0 } })
    setValue(at(at(lead(), 'model'), 'temperature'), 'Temperature', undefined)
    expect(getDocument()).toStrictEqual(project)
  })

  it('keeps an agent, and a memory, whose last key is unset', () => {
    setValue(at(lead(), 'role'), 'Role', undefined)
    setValue(at(bind<MemorySettings>(form(), ['agents', 'keeper', 'memory']), 'turns'), 'Turns', undefined)
    expect(getDocument().agents?.lead).toStrictEqual({})
    expect(getDocument().agents?.keeper).toStrictEqual({ memory: {} })
  })

  it('does not bring back an agent that is gone', () => {
    setValue(at(bind<PlainAgent>(form(), ['agents', 'constructor']), 'role'), 'Role', 'Ghost')
    expect(getDocument()).toBe(project)
  })

  it('takes a key that objects inherit for an ordinary one', () => {
    expect(at(policyParams(), 'constructor').value).toBeUndefined()
    setValue(at(policyParams(), 'constructor'), 'constructor', 3)
    expect(policyParams().value).toEqual({ days: 1, constructor: 3 })
  })

  it('undoes the typing in one field as one step', () => {
    for (const role of ['L', 'Le']) typeValue(at(lead(), 'role'), 'Role', role)
    for (const text of ['H', 'Hi']) typeValue(at(lead(), 'instructions'), 'Instructions', text)
    undoEdit()
    expect(getDocument().agents?.lead).toEqual({ role: 'Le' })
    undoEdit()
    expect(getDocument()).toEqual(project)
  })

  it('shows its own problem, and not that of a field whose name starts alike', () => {
    expect(problemAt(at(policyParams(), 'daysMax'))).toContain('needs the parameter "daysMax"')
    expect(problemAt(at(policyParams(), 'days'))).toBeUndefined()
  })
})

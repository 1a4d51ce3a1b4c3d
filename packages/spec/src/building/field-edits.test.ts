import { expect, it } from 'vitest'
import { parseProject } from '../files/parse-project.ts'
import { editYaml } from './field-edits.ts'

const head = 'format: 1\nname: shop   # The shop\nagents:\n'

it('changes only the lines of the edited fields', () => {
  const text = `${head}  desk:\n    memory: {turns: 5}\n    role: Desk\n    # Keep it short.\n    instructions: |\n      Be brief.\n    tools:\n      ask:\n        kind: agent\n        agent: clerk\n  clerk: {}\n`
  const edits = [
    { path: ['agents', 'desk', 'instructions'], value: 'Be brief.\nBe kind.\n' },
    { path: ['agents', 'desk', 'tools', 'ask', 'description'], value: 'For: refunds' },
  ]
  expect(editYaml(text, edits)).toBe(
    text
      .replace('brief.\n', 'brief.\n      Be kind.\n')
      .replace('clerk\n', 'clerk\n        description: "For: refunds"\n'),
  )
})

it.each(['a', 'b'])('changes only the agent %s, where an alias shares its text', (agent) => {
  const text = `${head}  a: &same\n    instructions: Old\n  b: *same\n`
  const { agents } = parseProject(editYaml(text, [{ path: ['agents', agent, 'instructions'], value: 'New' }])).project
  expect(agents).toEqual({ a: { instructions: 'Old' }, b: { instructions: 'Old' }, [agent]: { instructions: 'New' } })
})

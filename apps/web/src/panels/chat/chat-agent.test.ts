import type { Project } from '@baton/spec'
import { expect, test } from 'vitest'
import { chatAgent, startersOf } from './chat-agent.ts'

const project: Project = {
  format: 1,
  name: 'shop',
  agents: { helper: { id: 'helper2' }, clerk: { id: 'helper' }, lead: {} },
  triggers: { chat: { kind: 'chat', agent: 'lead' } },
}

test('the chat follows a renamed agent, even when another takes its old name', () => {
  expect(chatAgent(project, 'helper')).toBe('clerk')
})

test("once its agent is deleted, the chat goes to the trigger's", () => {
  expect(chatAgent(project, 'constructor')).toBe('lead')
})

test("a trigger's missing agent is passed over", () => {
  expect(chatAgent({ ...project, agents: { clerk: {} } }, undefined)).toBe('clerk')
})

test("an empty chat offers the opening messages of that agent's tests, each once", () => {
  const opening = (agent: string, message: string) => ({ agent, turns: [{ message }, { message: 'And then?' }] })
  const tests = {
    a: opening('lead', 'Hi'),
    b: opening('lead', 'Hi '),
    c: opening('clerk', 'Bye'),
    d: opening('lead', ''),
  }
  expect(startersOf({ ...project, tests }, 'lead')).toEqual(['Hi'])
})

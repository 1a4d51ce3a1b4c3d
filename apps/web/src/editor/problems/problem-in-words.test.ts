import { errorAt, type Project } from '@baton/spec'
import { expect, it } from 'vitest'
import { messageInWords, placeInWords } from './problem-in-words.ts'

const project: Project = {
  format: 1,
  name: 'shop',
  agents: {
    chat: { role: 'Front Desk', tools: { askReturns: { kind: 'agent', agent: 'returnsAgent' } } },
    returnsAgent: { role: 'Returns Specialist' },
  },
}

it.each([
  ['agents.returnsAgent.tools.refundOrder.approval', 'Returns Specialist › Refund order › Approval'],
  ['agents.chat.instructions.0.text', 'Front Desk › Instructions › 1 › Text'],
  ['knowledge.helpCentre.files.returns.md', 'Help centre › returns.md'],
  ['limits.modelCalls', 'Limits › Model calls'],
  ['', 'Project'],
])('names the place %s', (path, words) => expect(placeInWords(project, path)).toBe(words))

it('gives agents their titles, and leaves plain words and quotations alone', () => {
  const message = 'chat answers a chat, and never calls returnsAgent by askReturns. Write "returnsAgent".'
  expect(messageInWords(project, { ...errorAt(['agents', 'chat'], 'example', ''), message })).toBe(
    'Front Desk answers a chat, and never calls Returns Specialist by "Ask returns". Write "returnsAgent".',
  )
})

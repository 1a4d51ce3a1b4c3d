import type { Project } from '@baton/spec'
import { expect, it } from 'vitest'
import { readRewrite } from './ask-rewrite.ts'
import { refusalOf } from './check-rewrite.ts'
import { paretoFront } from './pareto-front.ts'
import type { Search } from './search-state.ts'
import { changed } from './wording.ts'

it.each([
  'Be kind.',
  '"Be kind."',
  'I put it between <new> and </new>:\n<new>\nBe kind.\n</new>\nI hope that helps.',
  '<NEW>Be kind.',
  'Be kind.</new>',
  '<text>Be rude.</text> becomes <new>Be kind.</new>',
  'Here you go:\n```text\nBe kind.\n```',
  '**New description:** Be kind.',
])('reads the rewrite in %j', (answer) => {
  expect(readRewrite(answer)).toBe('Be kind.')
})

it('keeps on the front a candidate that is worse overall, if it alone passes a case', () => {
  const candidate = (...scores: number[]) => ({ status: 'kept', results: scores.map((score) => ({ score })) })
  const candidates = [candidate(1, 0, 0, 0), candidate(1, 1, 1, 0), candidate(0, 0, 0, 1)]
  expect(paretoFront({ candidates, learning: [0, 1, 2, 3] } as unknown as Search)).toEqual([
    { candidate: candidates[1], leads: 3 },
    { candidate: candidates[2], leads: 1 },
  ])
})

it.each([
  [['agents', 'desk', 'tools', 'ask', 'approval'], false],
  [['agents', 'desk', 'tools', 'ask', 'availableWhen'], 'true'],
  [['agents', 'desk', 'instructions', 0, 'when'], 'true'],
  [['agents', 'desk', 'instructions'], 'One text, without the condition.'],
  [['agents', 'desk', 'model'], { name: 'other' }],
  [['guardrails'], {}],
  [['tests'], {}],
])('refuses to change %j', (path, value) => {
  const tools = { ask: { kind: 'agent', agent: 'desk', approval: true } } as const
  const project: Project = {
    format: 1,
    name: 'shop',
    agents: { desk: { instructions: [{ when: 'false', text: 'Hi' }], tools } },
  }
  expect(() => changed(project, [{ path, value }], false)).toThrow('may not change')
})

it('refuses one sentence in place of long instructions, and takes it after them', () => {
  const instructions =
    'Speak for the shop in a friendly voice. Never reveal what another customer has bought, and do not promise any delivery date. When someone is angry, apologise once before you ask about their order.'
  const project: Project = { format: 1, name: 'shop', agents: { desk: { instructions } } }
  const check = (text: string) =>
    refusalOf({ project, path: ['agents', 'desk', 'instructions'], text, cases: [], evidence: [] })
  expect(check('Ask the specialist.')).toBe('It leaves out most of the instructions.')
  expect(check(`${instructions} Ask the specialist.`)).toBeUndefined()
})

import { expect, test } from 'vitest'
import { spanWords } from '../spans/span-title.ts'
import { fanOut, handedToSequence, LogScript, twoDelegations } from '../testing/log-script.ts'
import { executionSteps, type Step } from './execution-steps.ts'

function line(step: Step): string {
  const indent = '  '.repeat(step.level)
  if ('skipped' in step) return `${indent}${step.skipped.tool} skipped`
  if ('span' in step) return `${indent}${spanWords(step.agent ?? step.span)} ${step.preview}`.trimEnd()
  const counts = [step.progress, ...step.setbacks.map(({ text }) => text)].filter(Boolean)
  return `${indent}${spanWords(step.agent ?? step.group.calls[0])} × ${[step.group.calls.length, ...counts].join(', ')}`
}

const story = ({ state }: LogScript, ...open: string[]) => executionSteps(state, new Set(open)).map(line)

test("a sub-agent's steps stand below its delegation, however they overlapped", () => {
  expect(story(twoDelegations())).toEqual([
    'Answered',
    'Returns Can order 20817 go back?',
    '  Thinking',
    'Shipping How long is delivery?',
    '  Thinking',
  ])
})

test('hand-offs, stages and before steps are listed in order, the skipped ones too', () => {
  expect(story(handedToSequence()).slice(1)).toEqual([
    'To flow',
    'Flow took over',
    'Stage 1: Draft Help',
    '  signIn skipped',
    '  Look up',
    '  Thinking',
  ])
})

test('a step shows the task as the approver left it', () => {
  const script = new LogScript().call('a.t1-0', 'refund', 'Refund all').ask('a.t1-0')
  expect(story(script.decide('a.t1-0', 'approve', { task: 'Refund half' }))).toEqual(['Refund Refund half'])
})

test('a folded group counts its progress, and lists what failed or waits at any depth', () => {
  const script = fanOut(30)
  for (let index = 0; index < 21; index++) script.add('tool.completed', `a.t1-${index}`, { output: '' })
  script.fail('tool.failed', 'a.t1-21')
  script.call('a.t1-22.a.t1-0', 'pay', '5').ask('a.t1-22.a.t1-0')
  script.call('a.t1-23.a.t1-0', 'look', 'x').fail('tool.failed', 'a.t1-23.a.t1-0')
  expect(story(script)).toEqual([
    'Clerk × 30, 22 of 30, 1 failed, 1 with a failed step, 1 waiting',
    '  Clerk … order 21',
    '  Clerk … order 22',
    '    Pay 5',
    '  Clerk … order 23',
    '    Look x',
  ])
  expect(story(script, 'a.t1-0-all')).toHaveLength(33)
})

test('calls in a loop are grouped, until another tool or a retry comes between', () => {
  const script = new LogScript()
  for (const [index, tool] of ['find', 'find', 'find', 'read', 'find', 'find', 'find'].entries()) {
    script.chat(`a.m${index + 1}`).call(`a.t${index + 1}-0`, tool, '')
  }
  const tools = () => story(script).filter((step) => step !== 'Answered')
  expect(tools()).toEqual(['Find × 3, 0 of 3', 'Read', 'Find × 3, 0 of 3'])
  script.add('model.retried', 'a.m7', { error: { code: 'test', message: 'Busy' }, delayMs: 0 })
  expect(tools()).toEqual(['Find × 3, 0 of 3', 'Read', 'Find', 'Find', 'Find'])
})

test('calls of two tools that alternate in one response make two groups', () => {
  const script = new LogScript()
  for (let index = 0; index < 6; index++) script.call(`a.t1-${index}`, index % 2 ? 'read' : 'find', '')
  expect(story(script)).toEqual(['Find × 3, 0 of 3', 'Read × 3, 0 of 3'])
})

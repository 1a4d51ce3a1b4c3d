import { expect, test } from 'vitest'
import { previewsIn } from '../spans/preview-of.ts'
import { fanOut, handedToSequence, LogScript } from '../testing/log-script.ts'
import { activityAt, captionOf, frameLengthsMs } from './frames.ts'

const HOUR_MS = 3_600_000

function play(script: LogScript) {
  const { state } = script.after(1).add('run.completed', null, { output: '' })
  const spans = [...state.spans.values()]
  return {
    lengthsMs: frameLengthsMs(state, spans),
    lit: (index: number) => Object.fromEntries(activityAt(state, spans, index) ?? []),
    captions: [...spans, undefined].map((span) => captionOf(state, span, previewsIn(state)).text),
  }
}

test("an hour's wait and an instant call both get a frame that can be read", () => {
  const script = new LogScript().call('a.t1-0', 'refundOrder', '80').ask('a.t1-0')
  script.after(HOUR_MS).decide('a.t1-0', 'approve').add('tool.completed', 'a.t1-0', { output: '' }).chat('a.m2', 'Done')
  const { lengthsMs, lit, captions } = play(script)
  expect(captions).toEqual([
    'Lead gets the message',
    'Lead uses “Refund order”',
    'Lead asks for approval. Approved by Ada after 1 h',
    'Lead answers',
    'The run is complete',
  ])
  expect(lengthsMs).toEqual([1200, 1200, 2500, 1200])
  expect([1, 2, 3, 4].map(lit)).toEqual([
    { lead: 'running', 'lead.refundOrder': 'running' },
    { lead: 'waiting', 'lead.refundOrder': 'waiting' },
    { lead: 'running' },
    {},
  ])
})

test('an agent is lit until it hands off', () => {
  const { lit } = play(handedToSequence())
  expect(Object.keys(lit(1))).toEqual(['lead'])
  expect(Object.keys(lit(3))).toEqual(['flow', 'lead.toFlow'])
})

test('repeated steps go by faster, but not one that failed', () => {
  const { lengthsMs } = play(fanOut(30).fail('tool.failed', 'a.t1-20'))
  expect(lengthsMs.slice(39, 42)).toEqual([350, 350, 2500])
})

import { expect, it } from 'vitest'
import { plainMessage } from './plain-message.ts'
import { readEvent, readTurn } from './read-stored.ts'

const call = { id: 'a', name: 'f', arguments: '{}' }
const echo = { reasoning_details: [{ type: 'reasoning.text', text: 'Hm', signature: 's' }] }
const stored = {
  role: 'assistant',
  text: 'Wait.',
  provider: 'p',
  echo,
  toolCalls: [{ ...call, echo: { extra_content: 1 } }],
}

it('reads a message of 0.1.0 as parts, with all that its provider wants back', () => {
  const { message } = readEvent(JSON.stringify({ type: 'model.completed', message: stored }))
  expect(message).toEqual({
    role: 'assistant',
    provider: 'p',
    api: 'chat',
    parts: [
      { type: 'reasoning', text: 'Hm', echo },
      { type: 'text', text: 'Wait.' },
      { type: 'call', ...stored.toolCalls[0] },
    ],
  })
  expect(readTurn(JSON.stringify([message]))).toEqual([message])
})

it('shows a turn of 0.1.0 to programs as it did', () => {
  const turn = [{ role: 'user', text: 'Hi' }, stored, { role: 'tool', callId: 'a', text: '' }]
  expect(readTurn(JSON.stringify(turn)).map(plainMessage)).toEqual([
    turn[0],
    { role: 'assistant', text: 'Wait.', reasoning: 'Hm', provider: 'p', toolCalls: [call] },
    turn[2],
  ])
})

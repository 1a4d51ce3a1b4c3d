import { expect, it } from 'vitest'
import { StreamedText } from './streamed-text.ts'

const BREAK = Symbol()

it.each([
  ['grows', ['It ', 'It ships', 'It ships.\n'], 'It ships.\n'],
  ['leads to a call', ['Let me look. ', '', 'It', 'It ships.'], 'Let me look.\n\nIt ships.'],
  ['is said again', ['Hello. It sh', BREAK, '', 'Hello', 'Hello. It ships.'], 'Hello. It ships.'],
  ['repeats a sentence after a call', ['Hi Ada. One moment.', '', 'Hi Ada. Done.'], 'Hi Ada. One moment.\n\nDone.'],
  [
    'is retried in other words',
    ['It ships on Mon', BREAK, 'It', 'It is lost.'],
    'It ships on Mon… [interrupted]\n\nIt is lost.',
  ],
  ['is retried in fewer words', ['Yes, but', BREAK, 'Yes'], 'Yes, but… [interrupted]\n\nYes'],
  ['breaks off in code', ['```\na\nb', BREAK, '```\na\nc\n```'], '```\na\nb\n```\n… [interrupted]\n\n```\na\nc\n```'],
])('keeps a reply readable that %s', (_, texts, expected) => {
  const stream = new StreamedText()
  const pieces = texts.map((text, at) =>
    text === BREAK ? stream.breakOff() : stream.next(text, at === texts.length - 1),
  )
  expect([pieces.join(''), stream.sent]).toEqual([expected, expected])
})

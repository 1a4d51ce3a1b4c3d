import { expect, test } from 'vitest'
import { mapPosition, rebaseText, textChanges } from './text-changes.ts'

const apply = (before: string, after: string) =>
  textChanges(before, after).reduceRight(
    (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
    before,
  )

test.each([
  ['', 'new'],
  ['old', ''],
  ['aaa', 'aaaa'],
  ['one two three', 'One two, 3'],
  ['a😀b', 'a😁b'],
  ['x'.repeat(900), 'y'.repeat(900)],
])('the changes turn one text into the other (%#)', (before, after) => {
  expect(apply(before, after)).toBe(after)
  for (const { insert } of textChanges(before, after)) expect(insert).not.toMatch(/\p{Surrogate}/u)
})

test('a caret keeps its place between changes on both sides', () => {
  const changes = textChanges('Greet them. Be brief.', 'First: Greet them. Be brief!!')
  expect(mapPosition('Greet them.'.length, changes)).toBe('First: Greet them.'.length)
  expect(mapPosition(0, changes)).toBe(0)
  expect(mapPosition(0, changes, true)).toBe('First: '.length)
  expect(mapPosition(4, textChanges('abcdefg', 'abg'))).toBe(2)
})

test("an edit of an old text keeps what the other's has gained", () => {
  expect(rebaseText('ab はい cd', 'ab 配送 cd', '1 ab はい cd 2')).toBe('1 ab 配送 cd 2')
  expect(rebaseText('{ "a": 1 }', '{ "a": 1, }', '{ "b": 2, "a": 1 }')).toBe('{ "b": 2, "a": 1, }')
})

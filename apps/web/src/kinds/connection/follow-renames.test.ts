import { expect, it } from 'vitest'
import { followRenames } from './follow-renames.ts'

const record = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'integer' }])),
  required: names,
})
const withName = (name) => ({
  path: `/repos/{id}/files/{${name}}`,
  pathParameters: record('id', name),
  pathStyles: { [name]: 'segments' },
  argumentNames: { [name]: 'location' },
})

function after(before, edit, ...later) {
  const operation = structuredClone({ ...before, ...edit })
  followRenames(before, operation)
  return later.length > 0 ? after(operation, ...later) : operation
}

it.each([[['doc']], [['fil', 'f', '', 'd', 'doc']], [['i', 'id', 'idd', 'doc']]])(
  'moves the settings of a placeholder that is retyped as %j',
  (names) => {
    const edits = names.map((name) => ({ path: withName(name).path }))
    expect(after(withName('file'), ...edits)).toEqual(withName('doc'))
  },
)

it('renames the placeholder with its field', () => {
  expect(after(withName('file'), { pathParameters: record('id', 'doc') })).toEqual(withName('doc'))
})

it('does not let a placeholder in another place take slashes', () => {
  expect(after(withName('file'), { path: '/repos/{id}/users/{user}' }).pathStyles).toEqual({ file: 'segments' })
})

it('follows a query parameter, but not one that is removed', () => {
  const start = { queryParameters: record('a', 'b'), queryStyles: { a: 'comma' }, argumentNames: { a: 'ids' } }
  expect(after(start, { queryParameters: record('c', 'b') })).toMatchObject({
    queryStyles: { c: 'comma' },
    argumentNames: { c: 'ids' },
  })
  expect(after(start, { queryParameters: record('b') }).queryStyles).toEqual({ a: 'comma' })
})

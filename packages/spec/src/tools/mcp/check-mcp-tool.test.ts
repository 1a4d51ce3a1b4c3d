import { expect, it } from 'vitest'
import { checkProject } from '../../checks/check-project.ts'

const url = 'https://example.com/mcp'

it.each([
  [{ url, include: { 'files.read': { name: 'read', approval: { when: 'args.path != ""' } } } }, []],
  [{ server: 'files' }, []],
  [{}, ['invalid-url url']],
  [{ url: 'npx files' }, ['invalid-url url']],
  [{ url: 'https://me:pw@example.com' }, ['invalid-url url']],
  [{ server: 'files', url, headers: { A: 'b' } }, ['mixed-transports url', 'mixed-transports headers']],
  [{ url, include: {} }, ['no-tools-picked include']],
  [{ url, include: { a: {}, b: { name: 'a' } } }, ['duplicate-name include.b.name']],
  [{ url, include: { a: { inputs: { id: '1 +' } } } }, ['invalid-expression include.a.inputs.id']],
])('finds in %j the problems %j', (keys, expected) => {
  const problems = checkProject({ format: 1, name: 'p', agents: { a: { tools: { t: { kind: 'mcp', ...keys } } } } })
  const prefix = 'agents.a.tools.t.'
  expect(
    problems
      .filter(({ path }) => path.startsWith(prefix))
      .map(({ code, path }) => `${code} ${path.slice(prefix.length)}`),
  ).toEqual(expected)
})

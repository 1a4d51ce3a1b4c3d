import { expect, test } from 'vitest'
import { problemsBlocking } from '../../checks/blocking-problems.ts'
import { checkProject } from '../../checks/check-project.ts'
import type { Project } from '../../document/project.ts'
import { parseProject } from '../../files/parse-project.ts'
import type { Connection, HttpOperation, SqlOperation } from './connection-schema.ts'
import { httpParameters } from './http-arguments.ts'
import { removeOperation, renameOperation } from './operation-edits.ts'
import { readSql } from './read-sql.ts'

const DATABASE = 'postgresql://reader@db.test/shop'
const record = (name: string) => ({ type: 'object', properties: { [name]: { type: 'string' } } })
const http = (find: HttpOperation): Connection => ({ kind: 'http', url: 'https://api.test', operations: { find } })
const sql = (find: SqlOperation): Connection => ({ kind: 'postgres', url: DATABASE, operations: { find } })
const projectWith = (shop: Connection): Project => ({ format: 1, name: 'p', connections: { shop } })

test.each<[Connection, string]>([
  [{ kind: 'http' }, 'invalid-url url'],
  [{ kind: 'openapi', url: 'https://{tenant}.api.test' }, 'invalid-url url'],
  [{ ...http({}), draft: { url: 'localhost:3000' } }, 'invalid-url draft.url'],
  [{ kind: 'http', url: 'https://api.test', auth: { kind: 'bearer' } }, 'missing-credential auth.token'],
  [http({ path: 'https://other.test/orders' }), 'invalid-path operations.find.path'],
  [http({ path: '/orders/{{id}}' }), 'invalid-path operations.find.path'],
  [http({ path: '/orders?a=1&{name}=2' }), 'invalid-path operations.find.path'],
  [http({ headerParameters: record('Host') }), 'invalid-header operations.find.headerParameters'],
  [http({ body: record('note') }), 'invalid-body operations.find.body'],
  [{ kind: 'postgres', url: 'postgresql://reader:p#ss/word@db.test/shop' }, 'invalid-url url'],
  [{ kind: 'postgres', url: 'postgresql://reader@db.test/shop?dbname=staging' }, 'invalid-url url'],
  [{ kind: 'postgres', url: 'postgresql:///shop?host=/tmp' }, 'invalid-url url'],
  [sql({ sql: '-- nothing' }), 'invalid-sql operations.find.sql'],
  [sql({ sql: 'SELECT 1; SELECT 2' }), 'invalid-sql operations.find.sql'],
  [sql({ sql: 'SELECT $1' }), 'invalid-sql operations.find.sql'],
  [sql({ sql: "SELECT '%:q%'", parameters: record('q') }), 'unused-parameter operations.find.parameters'],
])('%j has the problem %s', (connection, expected) => {
  const problems = checkProject(projectWith(connection))
  expect(problems.map(({ code, path }) => `${code} ${path.replace('connections.shop.', '')}`)).toEqual([expected])
})

test('an unknown key of an operation names the nearest one', () => {
  const yaml = 'format: 1\nname: p\nconnections:\n  db:\n    kind: postgres\n    operations:\n      a: { maxRow: 1 }'
  expect(() => parseProject(yaml)).toThrow('Did you mean "maxRows"?')
})

test('only a :name outside quotes, comments, casts and slices is a parameter', () => {
  const inert = `':a;', E'\\':b', "c:d", $x$ :e; $x$, $$:f$$, v::text, list[1:n], /* :g; it's */ 1 -- :h;\r\n`
  expect(readSql(`SELECT ${inert}, :id::int, (:other), x=:id; -- done`)).toEqual({
    text: `SELECT ${inert}, $1::int, ($2), x=$1; -- done`,
    names: ['id', 'other'],
    statements: 1,
  })
})

test('the tools of an operation follow its rename, and keep it from being removed', () => {
  const tool = (connection: string) => ({ kind: 'connection', connection, operation: 'find' }) as const
  const project: Project = {
    ...projectWith(http({})),
    connections: { shop: http({}), other: http({}) },
    agents: { desk: { tools: { mine: tool('shop'), theirs: tool('other') } } },
    definitions: { Clerk: { tools: { mine: tool('shop') } } },
  }
  renameOperation(project, 'shop', 'find', 'findOrder')
  expect(project).toMatchObject({
    agents: { desk: { tools: { mine: { operation: 'findOrder' }, theirs: { operation: 'find' } } } },
    definitions: { Clerk: { tools: { mine: { operation: 'findOrder' } } } },
  })
  expect(checkProject(project)).toEqual([])
  expect(() => removeOperation(project, 'shop', 'findOrder')).toThrow("desk's mine")
})

test('a mistake in an operation blocks only its own tools, and one in the connection blocks all', () => {
  const callerOf = (operation: string) => ({ tools: { t: { kind: 'connection', connection: 'shop', operation } } })
  const blocked = (url: string) => {
    const project = {
      ...projectWith({ kind: 'http', url, operations: { good: {}, bad: { path: '/{' } } }),
      agents: { good: callerOf('good'), bad: callerOf('bad') },
    }
    return ['good', 'bad'].filter((agent) => problemsBlocking(project, agent, checkProject(project)).length > 0)
  }
  expect(blocked('https://api.test')).toEqual(['bad'])
  expect(blocked('')).toEqual(['good', 'bad'])
})

test('an argument that the sign-in supplies may be bound', () => {
  const auth = { kind: 'apiKey', in: 'query', name: 'token', key: { secret: 'KEY' } }
  const find = { kind: 'connection', connection: 'shop', operation: 'find', inputs: { token: '""' } }
  const project = projectWith({ ...http({ queryParameters: record('token') }), auth })
  expect(checkProject({ ...project, agents: { desk: { tools: { find } } } })).not.toContainEqual(
    expect.objectContaining({ code: 'unknown-argument' }),
  )
})

test('arguments that are told apart by a number say which parameter each is', () => {
  const properties = { Sent: {}, 'Sent<': {}, 'Sent>': { description: 'A date' } }
  expect(httpParameters({ queryParameters: { type: 'object', properties } }).properties).toEqual({
    Sent: {},
    Sent2: { description: 'The query parameter "Sent<".' },
    Sent3: { description: 'The query parameter "Sent>". A date' },
  })
})

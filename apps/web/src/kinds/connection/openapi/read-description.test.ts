import { checkProject, checkValue, httpParameters, readProject, writeJson } from '@baton/spec'
import { expect, test } from 'vitest'
import { readDescription } from './read-description.ts'

/** Also expects that what was imported can be stored, and has no problems. */
function read(text: string, source?: string) {
  const description = readDescription(text, source)
  const operations = Object.fromEntries(description.operations.map(({ name, operation }) => [name, operation]))
  const api = { kind: 'openapi', url: 'https://api.test', operations }
  expect(checkProject(readProject({ format: 1, name: 'p', connections: { api } }))).toEqual([])
  return { ...description, operations }
}

const OPENAPI_3 = `
openapi: 3.0.3
info: { title: Desk }
paths:
  /tickets/{id}:
    parameters: [{ $ref: '#/components/parameters/id' }, { name: full, in: query, schema: { type: string } }]
    get:
      parameters:
        - { name: full, in: query, schema: { type: boolean } }
        - { name: tags, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: Authorization, in: header, required: true }
    put:
      operationId: tickets/update-one
      summary: Update a ticket
      requestBody: { $ref: '#/components/requestBodies/ticket' }
    delete: { parameters: [{ $ref: '#/components/parameters/gone' }] }
    patch: { requestBody: { content: { application/json: { schema: { $ref: 'other.yaml#/Ticket' } } } } }
    post: { requestBody: { content: { image/png: {} } } }
  /again:
    get: { operationId: tickets_update_one }
components:
  parameters:
    id: { name: id, in: path, description: Its number, schema: { type: integer, minimum: 0, exclusiveMinimum: true } }
  requestBodies:
    ticket: { required: true, content: { application/json: { schema: { $ref: '#/components/schemas/Ticket' } } } }
  schemas:
    Base:
      required: [id, title]
      properties: { id: { type: integer, readOnly: true }, title: { type: string, pattern: '^(?!x)', required: true } }
    Ticket:
      allOf:
        - $ref: '#/components/schemas/Base'
        - properties:
            parent: { $ref: '#/components/schemas/Ticket' }
            due: { type: string, nullable: true }
            extra: { type: object }
  securitySchemes:
    key: { type: apiKey, in: query, name: token }
`

test('references, allOf and cycles become types that stand alone', () => {
  const { operations, auth } = read(OPENAPI_3)
  const id = { type: 'integer', exclusiveMinimum: 0, description: 'Its number' }
  expect(operations.getTicketsById).toEqual({
    path: '/tickets/{id}',
    pathParameters: { type: 'object', properties: { id }, required: ['id'] },
    queryParameters: {
      type: 'object',
      properties: { full: { type: 'boolean' }, tags: { type: 'array', items: { type: 'string' } } },
    },
    queryStyles: { tags: 'comma' },
  })
  const { ticketsUpdateOne = {} } = operations
  expect(ticketsUpdateOne.body).toEqual({
    type: 'object',
    required: ['title'],
    properties: {
      title: { type: 'string' },
      parent: { type: 'object' },
      due: { type: ['string', 'null'] },
      extra: { type: 'object' },
    },
  })
  const body = { title: 'a', due: null, extra: { any: 1 }, parent: { title: 'b', parent: {} } }
  expect(checkValue(httpParameters(ticketsUpdateOne), { id: 1, body })).toBeUndefined()
  expect(auth).toEqual({ kind: 'apiKey', in: 'query', name: 'token' })
})

test('a bad operation is reported, and the rest import under distinct names', () => {
  const { operations, skipped } = read(OPENAPI_3)
  expect(Object.keys(operations)).toEqual([
    'getTicketsById',
    'postTicketsById',
    'ticketsUpdateOne',
    'ticketsUpdateOne2',
  ])
  expect(operations.postTicketsById).toMatchObject({ body: { format: 'binary' }, contentType: 'image/png' })
  expect(skipped).toEqual([
    { action: 'PATCH /tickets/{id}', reason: expect.stringContaining('another file, other.yaml') },
    { action: 'DELETE /tickets/{id}', reason: expect.stringContaining('parameters/gone leads nowhere') },
  ])
})

test('a byte-order mark and CRLF change nothing', () => {
  expect(read(`\uFEFF${OPENAPI_3.trim().replaceAll('\n', '\r\n')}`)).toEqual(read(OPENAPI_3))
})

test.each([
  [undefined, undefined, undefined],
  [undefined, 'https://api.test/docs/openapi.json', 'https://api.test'],
  [[{ url: '/v2' }], undefined, undefined],
  [[{ url: '/v2' }], 'https://api.test/docs/openapi.json', 'https://api.test/v2'],
  [[{ url: 'https://{region}.api.test/', variables: { region: { default: 'eu' } } }], undefined, 'https://eu.api.test'],
])('the servers %j, read from %s, give the base URL %s', (servers, source, url) => {
  expect(read(JSON.stringify({ openapi: '3.1.0', servers, paths: { '/a': { get: {} } } }), source).url).toBe(url)
})

test('Swagger 2 is imported', () => {
  const { url, auth, operations, skipped } = read(`
swagger: 2.0
host: api.test
basePath: /v2
schemes: [http, https]
securityDefinitions: { main: { type: oauth2, flow: application, tokenUrl: 'https://id.test/token' } }
parameters:
  pet: { name: pet, in: body, required: true, schema: { $ref: '#/definitions/Pet' } }
definitions:
  Pet: { type: object, properties: { name: { type: string } } }
paths:
  /pets:
    get: { parameters: [{ name: ids, in: query, type: array, items: { type: integer } }] }
    post: { parameters: [{ $ref: '#/parameters/pet' }] }
    put:
      consumes: [multipart/form-data]
      parameters: [{ name: note, in: formData, type: string }, { name: photo, in: formData, type: file }]
    delete: { parameters: [{ name: lost }] }
`)
  expect(url).toBe('https://api.test/v2')
  expect(auth).toMatchObject({ oauth: { grant: 'clientCredentials', tokenUrl: 'https://id.test/token' } })
  expect(operations.getPets?.queryStyles).toEqual({ ids: 'comma' })
  expect(operations.postPets?.body).toEqual({ type: 'object', properties: { name: { type: 'string' } } })
  expect(operations.putPets?.body).toEqual({
    type: 'object',
    properties: { note: { type: 'string' }, photo: { type: 'string', format: 'binary' } },
  })
  expect(skipped).toEqual([{ action: 'DELETE /pets', reason: expect.stringContaining('no "in"') }])
})

test('schemas that all refer to each other give a type of a bounded size', () => {
  const names = Array.from({ length: 15 }, (_, index) => `S${index}`)
  const properties = Object.fromEntries(names.map((name) => [name, { $ref: `#/components/schemas/${name}` }]))
  const schemas = Object.fromEntries(names.map((name) => [name, { type: 'object', properties }]))
  const post = { requestBody: { content: { 'application/json': { schema: properties.S0 } } } }
  const { postA } = read(
    JSON.stringify({ openapi: '3.1.0', components: { schemas }, paths: { '/a': { post } } }),
  ).operations
  expect(Object.keys(postA?.body?.properties ?? {})).toEqual(names)
  expect(JSON.stringify(postA).length).toBeLessThan(10_000)
})

test.each([
  ['<!doctype html>', 'a web page'],
  ['{"openapi": "3.0.0",}', 'not valid JSON or YAML'],
  ['openapi: 3.0.0\n\tpaths: [', 'line'],
  ['{\0"\0', 'not UTF-8'],
  ['', 'not an OpenAPI description'],
  ['openapi: 3.1.0', 'no operations'],
])('%j is refused, as %s', (text, cause) => {
  expect(() => readDescription(text)).toThrow(cause)
})

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` })
const text = { type: 'string' }

function importedBody(schema: object) {
  const schemas = {
    Id: { type: 'integer', readOnly: true },
    Base: { properties: { id: ref('Id'), name: text } },
    Name: { type: 'string', minLength: 2, maxLength: 9 },
  }
  const post = { requestBody: { content: { 'application/json': { schema } } } }
  const description = { openapi: '3.0.3', components: { schemas }, paths: { '/a': { post } } }
  return httpParameters(read(JSON.stringify(description)).operations.postA ?? {})
}

const required = (...names: string[]) => ({ required: names })
const field = (name: string, type: object) => ({ properties: { [name]: type } })

test.each<[string, object, unknown, unknown]>([
  ['read-only, then required', { allOf: [ref('Base'), required('id', 'name')] }, { name: 'a' }, {}],
  ['required, then read-only', { allOf: [required('id', 'name'), { allOf: [ref('Base')] }] }, { name: 'a' }, {}],
  ['required beside it', { allOf: [ref('Base')], ...required('id') }, {}, { id: 1 }],
  [
    'made read-only',
    { allOf: [ref('Base'), field('name', { readOnly: true }), required('name')], ...field('a', text) },
    {},
    { name: 'a' },
  ],
  ['a read-only part', { properties: { id: { allOf: [ref('Id')] }, a: text }, ...required('id') }, {}, { id: 1 }],
  ['required in a branch', { allOf: [ref('Base')], oneOf: [required('id', 'name')] }, { name: 'a' }, {}],
  ['keys beside a reference', { ...ref('Base'), ...field('more', text) }, { name: 'a', more: 'b' }, { name: [] }],
  ['bounds', { allOf: [ref('Name'), { minLength: 1, maxLength: 20 }] }, 'ab', 'a'],
  ['choices', { allOf: [{ enum: ['a', 'b'] }, { enum: ['b', 'c'] }] }, 'b', 'c'],
  ['types', { allOf: [{ type: 'integer' }, { type: 'number' }] }, 1, 1.5],
  ['patterns', { allOf: [{ pattern: '^a' }, { pattern: 'b$' }] }, 'ab', 'a'],
  ['null', field('a', { nullable: true, allOf: [ref('Name')] }), { a: null }, { a: 'a' }],
  ['items', { allOf: [{ items: ref('Base') }, { items: required('id', 'name') }] }, [{ name: 'a' }], [{}]],
  [
    'two unions',
    { allOf: [{ oneOf: [required('a'), required('b')] }, { oneOf: [required('c')] }] },
    { b: 1, c: 1 },
    { c: 1 },
  ],
  [
    'a part that a field has too',
    { allOf: [ref('Base'), field('owner', { allOf: [ref('Base'), required('name')] })] },
    { owner: { name: 'a' } },
    { owner: { name: [] } },
  ],
])('allOf is merged: %s', (_, schema, valid, invalid) => {
  const type = importedBody(schema)
  expect(checkValue(type, { body: valid })).toBeUndefined()
  expect(checkValue(type, { body: invalid })).toBeDefined()
})

const argumentsOf = (operation = {}) => Object.keys(httpParameters(operation).properties ?? {})

test('the signs in a parameter’s name become words', () => {
  const parameters = ['DateSent', 'DateSent<', 'DateSent>', 'n>=', 'n!='].map((name) => ({ name, in: 'query' }))
  const { getA } = read(JSON.stringify({ openapi: '3.1.0', paths: { '/a': { get: { parameters } } } })).operations
  expect(argumentsOf(getA)).toEqual(['DateSent', 'DateSent_lt', 'DateSent_gt', 'n_gte', 'n_not'])
})

test('a parameter that repeats the sign-in is left out, and another token is not', () => {
  const { operations } = read(`
swagger: 2.0
securityDefinitions: { main: { type: oauth2, flow: application, tokenUrl: 'https://id.test/token' } }
paths:
  /header: { get: { parameters: [{ name: token, in: header, required: true, type: string }] } }
  /query:
    get: { parameters: [{ name: token, in: query, type: string, description: Authentication token }] }
  /form:
    post:
      consumes: [application/x-www-form-urlencoded]
      parameters:
        - { name: token, in: formData, required: true, type: string, description: 'Requires scope: chat' }
        - { name: text, in: formData, type: string }
  /page: { get: { parameters: [{ name: token, in: query, type: string, description: Where to go on }] } }
  /hook:
    post:
      consumes: [application/x-www-form-urlencoded]
      parameters: [{ name: auth_token, in: formData, type: string, description: Authentication token }]
  /open: { get: { security: [], parameters: [{ name: token, in: header, type: string }] } }
`)
  const { getHeader, getQuery, getPage, getOpen, postForm, postHook } = operations
  expect([getHeader, getQuery, getPage, getOpen].map(argumentsOf)).toEqual([[], [], ['token'], ['token']])
  expect(postForm?.body).toEqual({ type: 'object', properties: { text } })
  expect(postHook?.body).toHaveProperty('properties.auth_token')
})

test.each([
  ['openapi: 3.1.0', '{ $ref: "#/components/schemas/Id" }'],
  ['openapi: 3.0.3', '{ $ref: "#/components/schemas/Id" }'],
  ['openapi: 3.0.3', undefined],
  ['swagger: "2.0"', undefined],
])('keeps the long numbers of a type in %s, %s', (version, reference) => {
  const id = '{ type: integer, enum: [9007199254740993], minimum: -9223372036854775808, maximum: 9223372036854775807 }'
  const { operations } = readDescription(`${version}
components: { schemas: { Id: ${id} } }
paths:
  /orders:
    post:
      ${
        version.startsWith('swagger')
          ? `parameters: [{ name: body, in: body, schema: ${id} }]`
          : `requestBody: { content: { application/json: { schema: ${reference ?? id} } } }`
      }`)
  expect(writeJson(operations[0].operation.body)).toBe(
    '{"type":"integer","enum":[9007199254740993],"minimum":-9223372036854775808,"maximum":9223372036854775807}',
  )
})

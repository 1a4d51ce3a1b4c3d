import { checkProject, checkValue, httpParameters, readProject } from '@baton/spec'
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
  expect(Object.keys(operations)).toEqual(['getTicketsById', 'ticketsUpdateOne', 'ticketsUpdateOne2'])
  expect(skipped).toEqual([
    { action: 'POST /tickets/{id}', reason: expect.stringContaining('image/png') },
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
  expect(operations.putPets?.body).toEqual({ type: 'object', properties: { note: { type: 'string' } } })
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

import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { headersSchema, secretRefSchema } from '../../secrets/secret-ref.ts'
import { jsonSchemaSchema } from '../../types/json-schema.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { oauthSchema } from '../oauth.ts'

export const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'] as const
export const DEFAULT_MAX_ROWS = 100
export const MAX_ROWS = 10_000
export const MAX_DESCRIPTION_BYTES = 50 * 1024 ** 2
export const DESCRIPTION_TOO_LARGE = 'The description is larger than the limit of 50 MB. Use one for a part of the API.'
export const DESCRIPTION_NOT_UTF8 = 'This is not UTF-8 text. Save it with the encoding UTF-8, and try again.'

// What a form may still lack is optional here and reported by `checkConnection`, so that the draft can be stored.
const authSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({
    kind: z.literal('apiKey'),
    in: z.enum(['header', 'query']).optional(),
    name: z.string().optional(),
    key: secretRefSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('bearer'), token: secretRefSchema.optional() }),
  z.strictObject({ kind: z.literal('basic'), user: settingSchema.optional(), password: secretRefSchema.optional() }),
  z.strictObject({ kind: z.literal('oauth'), oauth: oauthSchema.optional() }),
])

export const httpAddressSchema = z.strictObject({
  url: settingSchema.optional(),
  auth: authSchema.optional(),
  headers: headersSchema.optional(),
})

/** How a list or a record is written in a query. */
const queryStyleSchema = z.enum(['comma', 'space', 'pipe', 'flat', 'json'])

/** How the slashes of a path parameter are sent: as %2F, or as they are. One with no style may hold none. */
const pathStyleSchema = z.enum(['encoded', 'segments'])

export const httpOperationSchema = z.strictObject({
  description: z.string().optional(),
  method: z.enum(HTTP_METHODS).optional(),
  path: z.string().optional(),
  pathParameters: jsonSchemaSchema.optional(),
  pathStyles: z.record(z.string(), pathStyleSchema).optional(),
  queryParameters: jsonSchemaSchema.optional(),
  queryStyles: z.record(z.string(), queryStyleSchema).optional(),
  headerParameters: jsonSchemaSchema.optional(),
  /** What the model calls a parameter, by the server's name for it. */
  argumentNames: z.record(z.string(), z.string()).optional(),
  headers: headersSchema.optional(),
  body: jsonSchemaSchema.optional(),
  optionalBody: z.boolean().optional(),
  contentType: z.string().optional(),
  /** Expressions over `args`, by the dotted name of the field that each fills, over whatever the model wrote there. */
  setInBody: z.record(z.string(), z.string().max(10_000)).optional(),
  /** It changes nothing, whatever its method. */
  reads: z.boolean().optional(),
  /** A condition on `result`, for a service that reports errors with a 2xx status. */
  failsWhen: z.string().max(10_000).optional(),
  /** The dotted names of the answer's fields that make the result. */
  keep: z.array(z.string()).max(200).optional(),
})

const postgresAddressSchema = z.strictObject({ url: settingSchema.optional(), password: secretRefSchema.optional() })

const sqlOperationSchema = z.strictObject({
  description: z.string().optional(),
  sql: z.string().max(100_000).optional(),
  parameters: jsonSchemaSchema.optional(),
  writes: z.boolean().optional(),
  maxRows: z.int().positive().max(MAX_ROWS).optional(),
})

const httpKeys = {
  description: z.string().optional(),
  ...httpAddressSchema.shape,
  draft: httpAddressSchema.optional(),
  operations: z.record(nameSchema, httpOperationSchema).optional(),
}

export const connectionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('http'), ...httpKeys }),
  z.strictObject({ kind: z.literal('openapi'), source: z.string().optional(), ...httpKeys }),
  z.strictObject({
    kind: z.literal('postgres'),
    description: z.string().optional(),
    ...postgresAddressSchema.shape,
    draft: postgresAddressSchema.optional(),
    operations: z.record(nameSchema, sqlOperationSchema).optional(),
  }),
])

export type Connection = z.infer<typeof connectionSchema>
export type ConnectionOfKind<K extends Connection['kind']> = Extract<Connection, { kind: K }>
export type HttpConnection = ConnectionOfKind<'http' | 'openapi'>
export type PostgresConnection = ConnectionOfKind<'postgres'>
export type ConnectionAuth = z.infer<typeof authSchema>
export type HttpAddress = z.infer<typeof httpAddressSchema>
export type HttpOperation = z.infer<typeof httpOperationSchema>
export type PathStyle = z.infer<typeof pathStyleSchema>
export type QueryStyle = z.infer<typeof queryStyleSchema>
export type PostgresAddress = z.infer<typeof postgresAddressSchema>
export type SqlOperation = z.infer<typeof sqlOperationSchema>

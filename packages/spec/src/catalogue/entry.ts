import * as z from 'zod'
import { identifierSchema, nameSchema } from '../document/names.ts'
import { httpAddressSchema, httpOperationSchema } from '../tools/connection/connection-schema.ts'

const link = z.url({ protocol: /^https$/ })
const keywords = z.array(z.string()).optional()

/** Something that the address needs beside the key. `${name}` stands for the answer there. */
const askSchema = z.strictObject({
  label: z.string(),
  hint: z.string().optional(),
  /** A `site` is a host that ends in `suffix`. Without a type, the answer is one word. */
  type: z.enum(['site', 'url']).optional(),
  suffix: z.string().optional(),
  /** The only answers, each with its label. */
  options: z.record(z.string(), z.string()).optional(),
  default: z.string().optional(),
  example: z.string().optional(),
})

const actionSchema = httpOperationSchema.extend({
  /** What a person wants to do. */
  title: z.string(),
  /** When a model should call it. */
  description: z.string(),
  /** For one that writes: the headline of its approvals. */
  summary: z.string().optional(),
  keywords,
  /** The tools that it is of little use without. */
  with: z.array(nameSchema).optional(),
})

const about = { title: z.string(), description: z.string(), keywords, docs: link }

const connectionEntrySchema = z.strictObject({
  ...about,
  asks: z.record(identifierSchema, askSchema).optional(),
  /** How to get the one secret that `connection` names. */
  key: z.strictObject({ label: z.string(), url: link, hint: z.string().optional() }).optional(),
  connection: httpAddressSchema.extend({ url: z.string() }),
  tools: z.record(nameSchema, actionSchema),
})

const mcpEntrySchema = z.strictObject({ ...about, mcp: z.strictObject({ url: link }) })

export type Ask = z.infer<typeof askSchema>
export type CatalogueAction = z.infer<typeof actionSchema>
export type ConnectionEntry = z.infer<typeof connectionEntrySchema> & { id: string }
export type McpEntry = z.infer<typeof mcpEntrySchema> & { id: string }
export type CatalogueEntry = ConnectionEntry | McpEntry

/** Checks the data of one file of the catalogue, whose name is the `id`. */
export function readEntry(id: string, data: object): CatalogueEntry {
  const result = ('mcp' in data ? mcpEntrySchema : connectionEntrySchema).safeParse(data)
  if (result.success) return { id, ...result.data }
  throw new Error(`The catalogue's entry ${id} is not valid.\n${z.prettifyError(result.error)}`)
}

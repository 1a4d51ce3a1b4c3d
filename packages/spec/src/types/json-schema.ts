import * as z from 'zod'

/** A type, as the document writes it. */
export type JsonSchema = Record<string, unknown>

export const jsonSchemaSchema: z.ZodType<JsonSchema> = z.record(z.string(), z.unknown())

import * as z from 'zod'

const optionalText = z.string().nullish()

const blockSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text: z.string() }),
  z.object({ type: z.literal(['image', 'audio']), mimeType: z.string(), data: z.string() }),
  z.object({
    type: z.literal('resource_link'),
    uri: z.string(),
    name: optionalText,
    title: optionalText,
    description: optionalText,
  }),
  z.object({
    type: z.literal('resource'),
    resource: z.object({ uri: z.string(), text: optionalText, blob: optionalText, mimeType: optionalText }),
  }),
])

export type Block = z.infer<typeof blockSchema>

const UNKNOWN_BLOCK: Block = { type: 'text', text: '[A part of the result is in a form that Baton cannot read.]' }

/** The SDK's own schema fails a call that has taken effect for one odd block, or for a null in place of a missing key. */
export const callResultSchema = z.object({
  content: z.array(blockSchema.catch(UNKNOWN_BLOCK)).nullish(),
  structuredContent: z.unknown().optional(),
  isError: z.boolean().nullish(),
})

export type CallResult = z.infer<typeof callResultSchema>

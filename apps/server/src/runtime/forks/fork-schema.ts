import * as z from 'zod'

export const forkSchema = z.strictObject({
  spanId: z.string(),
  input: z.unknown().optional().describe("Another task, or a tool's other arguments"),
  output: z.unknown().optional().describe('A made-up result for the step'),
})

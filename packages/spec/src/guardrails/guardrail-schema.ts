import * as z from 'zod'
import { modelSettingsSchema } from '../document/agent.ts'
import { DETECTORS, GUARDED_PLACES } from './guardrail.ts'

/** It has exactly one of `detect`, `words`, `pattern` and `criterion`. */
export const guardrailSchema = z.strictObject({
  detect: z.array(z.enum(DETECTORS)).optional(),
  /** For `phone`: whose national numbers count even when nothing marks them as phone numbers. */
  countries: z.array(z.string().max(10)).max(50).optional(),
  words: z.array(z.string().max(200)).max(10_000).optional(),
  pattern: z.string().max(1_000).optional(),
  /** What must not be in a text, for a model to judge. It can only block. */
  criterion: z.string().max(10_000).optional(),
  /** The judge. */
  model: modelSettingsSchema.optional(),
  /** Findings that stay, such as the shop's own address. */
  except: z.array(z.string().max(300)).max(1_000).optional(),
  on: z.array(z.enum(GUARDED_PLACES)).optional(),
  action: z.enum(['mask', 'block']).optional(),
  /** What a block says. */
  message: z.string().max(10_000).optional(),
})

export type Guardrail = z.infer<typeof guardrailSchema>

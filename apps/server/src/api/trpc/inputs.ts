import { nameSchema } from '@baton/spec'
import * as z from 'zod'

export const inProject = z.object({ projectId: z.uuid() })

export const httpUrlSchema = z
  .url({ protocol: /^https?$/, normalize: true, abort: true, error: 'The URL must start with http:// or https://.' })
  .refine((url) => !new URL(url).username && !new URL(url).password, 'Leave the user name and password out of the URL.')

/** A list is for one project's forms, or else for the caller. */
export const forProjectSchema = inProject.partial().optional()

export const ofRun = z.object({ runId: z.string() })

export const named = z.object({ name: nameSchema })

import * as z from 'zod'

export const inProject = z.object({ projectId: z.uuid() })

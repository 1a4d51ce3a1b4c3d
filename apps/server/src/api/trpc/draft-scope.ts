import type { ToolScope } from '@baton/adapters'
import { readProject } from '@baton/spec'
import * as z from 'zod'

/** A form sends its own document, which may hold a tool that has not been saved. */
export const draftSchema = z.object({ projectId: z.uuid(), document: z.unknown() })

export const draftScope = ({ projectId, document }: z.infer<typeof draftSchema>): ToolScope => ({
  projectId,
  project: readProject(document),
  draft: true,
})

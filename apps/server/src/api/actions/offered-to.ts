import * as z from 'zod'
import { type Actor, projectsWhere } from '../../access/actor.ts'
import type { Limited } from '../../workspace/grants/project-limits.ts'
import type { Services } from '../wiring/services.ts'

/** A list is for one project's forms, or else for the caller. */
export const forProjectSchema = z.object({ projectId: z.uuid().optional() }).optional()

/** Tells which providers or stdio servers a caller may know of: those that one of their projects may use. */
export async function offeredTo(
  { grants, actor }: Pick<Services, 'grants'> & { actor: Actor },
  kind: Limited,
  only?: string,
): Promise<(name: string) => boolean> {
  const own = projectsWhere(actor, 'view')
  if (only) return grants.openTo(kind, own?.includes(only) === false ? [] : [only])
  return own ? grants.openTo(kind, own) : () => true
}

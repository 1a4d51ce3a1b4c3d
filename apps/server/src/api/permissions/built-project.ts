import { type Actor, abilitiesOf } from '../../access/actor.ts'
import { notABuilder } from '../../access/not-a-builder.ts'
import { type ProjectHead, type ProjectRef, projectNotFound } from '../../workspace/projects/project-service.ts'
import type { Services } from '../wiring/services.ts'

/** A project that a request names beside its main subject, provided that the actor builds it. */
export async function builtProject({ projects }: Services, actor: Actor, ref: ProjectRef): Promise<ProjectHead> {
  const project = await projects.head(ref)
  const abilities = abilitiesOf(actor, project.id)
  if (abilities.length === 0) throw projectNotFound(ref)
  if (!abilities.includes('build')) throw notABuilder()
  return project
}

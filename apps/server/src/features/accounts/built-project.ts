import type { Services } from '../../services.ts'
import { type ProjectHead, type ProjectRef, projectNotFound } from '../projects/project-service.ts'
import { type Actor, abilitiesOf } from './actor.ts'
import { notABuilder } from './not-a-builder.ts'

/** A project that a request names beside its main subject, provided that the actor builds it. */
export async function builtProject({ projects }: Services, actor: Actor, ref: ProjectRef): Promise<ProjectHead> {
  const project = await projects.head(ref)
  const abilities = abilitiesOf(actor, project.id)
  if (abilities.length === 0) throw projectNotFound(ref)
  if (!abilities.includes('build')) throw notABuilder()
  return project
}

import type { Services } from '../../services.ts'
import type { Actor } from '../accounts/actor.ts'
import type { ProjectRef } from './project-service.ts'

/** Publishes the draft, tells the audit log, and returns the version's number. */
export async function publishAs(
  { projects, versions, access }: Services,
  actor: Actor,
  ref: ProjectRef,
): Promise<number> {
  const project = await projects.head(ref)
  const version = await versions.publish(project)
  await access.audit(actor, { action: 'version.published', projectId: project.id, subject: `version ${version}` })
  return version
}

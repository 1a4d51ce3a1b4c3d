import * as z from 'zod'
import type { Services } from '../../services.ts'
import { type Actor, describeActor } from '../accounts/actor.ts'
import type { ProjectRef } from '../projects/project-service.ts'

export const noteSchema = z.string().trim().max(2_000).optional().describe('Shown in the history')

export const versionSchema = z.int32().positive()

/** Publishes the draft, tells the audit log, and returns the version's number. */
export async function publishAs(
  { projects, versions, access }: Services,
  actor: Actor,
  ref: ProjectRef,
  note?: string,
) {
  const project = await projects.head(ref)
  const by = access.hasAccounts ? describeActor(actor) : undefined
  const version = await versions.publish(project, { by, note: note || undefined })
  await access.audit(actor, { action: 'version.published', projectId: project.id, subject: `version ${version}` })
  return version
}

export async function rollBackAs(
  { projects, versions, access }: Services,
  actor: Actor,
  ref: ProjectRef,
  version: number,
) {
  const project = await projects.head(ref)
  await versions.makeLive(project, version)
  await access.audit(actor, {
    action: 'version.made-live',
    projectId: project.id,
    subject: `version ${version}`,
    detail: `in place of version ${project.liveVersion}`,
  })
}

import { accessChanges } from '@baton/spec'
import * as z from 'zod'
import { type Actor, describeActor } from '../../access/actor.ts'
import type { ProjectHead, ProjectRef } from '../../workspace/projects/project-service.ts'
import type { Services } from '../wiring/services.ts'

export const noteSchema = z.string().trim().max(2_000).optional().describe('Shown in the history')

export const versionSchema = z.int32().positive()

export const wentLiveSchema = z.strictObject({
  version: versionSchema,
  accessChanges: z
    .array(z.string())
    .optional()
    .describe('How it changed who can reach the project, or weakened a guardrail, if it did'),
})

type WentLive = z.infer<typeof wentLiveSchema>

/** `project` is as it was before. Its first version has nothing to differ from. */
async function outcomeOf({ versions }: Services, project: ProjectHead, version: number): Promise<WentLive> {
  const [before, after] = [await versions.live(project), await versions.get(project, version)]
  const changes = before ? accessChanges(before.document, after.document) : []
  return { version, ...(changes.length > 0 && { accessChanges: changes }) }
}

/** Publishes the draft, and tells the audit log. */
export async function publishAs(
  services: Services,
  actor: Actor,
  project: ProjectHead,
  note?: string,
): Promise<WentLive> {
  const { versions, access } = services
  const by = access.hasAccounts ? describeActor(actor) : undefined
  const outcome = await outcomeOf(services, project, await versions.publish(project, { by, note: note || undefined }))
  await access.audit(actor, {
    action: 'version.published',
    projectId: project.id,
    subject: `version ${outcome.version}`,
    detail: outcome.accessChanges?.join(' '),
  })
  return outcome
}

export async function rollBackAs(
  services: Services,
  actor: Actor,
  ref: ProjectRef,
  version: number,
): Promise<WentLive> {
  const { projects, versions, access } = services
  const project = await projects.head(ref)
  await versions.makeLive(project, version)
  const outcome = await outcomeOf(services, project, version)
  await access.audit(actor, {
    action: 'version.made-live',
    projectId: project.id,
    subject: `version ${version}`,
    detail: [`in place of version ${project.liveVersion}`, outcome.accessChanges?.join(' ')].filter(Boolean).join('. '),
  })
  return outcome
}

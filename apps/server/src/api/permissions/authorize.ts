import { BatonError } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import { type Ability, type Actor, abilitiesOf, isAdmin, mayAnywhere, notABuilder } from '../../access/actor.ts'
import { approvalNotFound } from '../../runtime/approvals/approval-service.ts'
import { isId, runNotFound } from '../../runtime/log/run-store.ts'
import { type ProjectHead, type ProjectRef, projectNotFound } from '../../workspace/projects/project-service.ts'
import type { Services } from '../wiring/services.ts'
import type { Input, Locator, Rule } from './permissions.ts'

const RECHECK_MS = 5_000

const DEEDS: Record<Ability, string> = {
  call: 'call',
  watch: 'read the runs of',
  view: 'read',
  run: 'start or cancel the runs of',
  decide: 'decide the approvals or take over the conversations of',
  build: 'change or try',
  share: 'manage the members and keys of',
}

export const notSignedIn = () =>
  new BatonError(
    'unauthorized',
    'Sign in, or send an API key that has not been revoked, as "Authorization: Bearer <key>".',
  )

const forbidden = (message: string) => new BatonError('forbidden', message)

const lacking = (actor: Actor, deed: string) =>
  forbidden(
    actor.kind === 'key'
      ? `A key whose purpose is "${actor.purpose}" cannot ${deed}. Make a key with another purpose.`
      : `Your role does not let you ${deed}. Ask one of the project's builders, or an admin.`,
  )

/** The project, and the error that says that there is no such thing. Outsiders get that whether there is or not. */
async function locateProject({ db, projects }: Services, [holds, value]: ReturnType<Locator>) {
  if (typeof value !== 'string')
    throw new BatonError('invalid-request', 'The request does not say which project it is for.')
  if (holds === 'name') {
    const project = await projects.head({ name: value }).catch((error) => {
      if (!(error instanceof BatonError)) throw error
    })
    return { project, missing: projectNotFound({ name: value }) }
  }
  const [where, missing] = {
    id: [{ id: value }, projectNotFound({ id: value })] as const,
    run: [{ runs: { some: { id: value } } }, runNotFound(value)] as const,
    approval: [{ runs: { some: { approvals: { some: { id: value } } } } }, approvalNotFound(value)] as const,
  }[holds]
  const project = isId(value) ? await db.project.findFirst({ where, select: { id: true, name: true } }) : undefined
  return { project, missing }
}

/** Throws unless the rule lets the actor in. Returns the project, if the rule is about one. */
async function check(services: Services, rule: Rule, actor: Actor | undefined, input: Input) {
  if (rule.for === 'anyone' || rule.for === 'the route itself to check') return undefined
  if (!actor) throw notSignedIn()
  if (rule.for === 'admins' && !isAdmin(actor)) throw forbidden('Only an admin can do this.')
  if (rule.for === 'people' && actor.kind === 'key') throw forbidden('An API key cannot do this. Sign in.')
  if (rule.for === 'any project' && !mayAnywhere(actor, rule.ability)) {
    throw forbidden(`This is only for those who can ${DEEDS[rule.ability]} a project. Ask an admin.`)
  }
  if (rule.for !== 'the project') return undefined

  const located = rule.locate(input)
  const { project, missing } = await locateProject(services, located)
  // A PUT creates the project that it names.
  if (!project && isAdmin(actor) && located[0] === 'name') return undefined
  const abilities = project ? abilitiesOf(actor, project.id) : []
  if (!project || abilities.length === 0) throw missing
  const ability = typeof rule.ability === 'function' ? rule.ability(input) : rule.ability
  if (!abilities.includes(ability)) throw lacking(actor, `${DEEDS[ability]} "${project.name}"`)
  return project
}

/** Applies a rule to a request in accounts mode. Returns what to call once the request has succeeded. */
export async function authorize(
  services: Services,
  rule: Rule | undefined,
  { actor, input, reply }: { actor: Actor | undefined; input: Input; reply: FastifyReply },
): Promise<() => Promise<void>> {
  if (!rule) throw forbidden('This route declares no permission, so it is closed to everyone.')
  const project = await check(services, rule, actor, input)

  if (rule.isStream && !reply.raw.destroyed) {
    const recheck = async () => check(services, rule, await services.access.actorOf(reply.request.headers), input)
    const timer = setInterval(() => recheck().catch(() => reply.raw.destroy()), RECHECK_MS)
    reply.raw.once('close', () => clearInterval(timer))
  }
  return async () => {
    if (!actor || !rule.audit) return
    await services.access.audit(actor, { ...rule.audit(input), projectId: project?.id, project: project?.name })
  }
}

/** A project that a request names beside its main subject, provided that the actor builds it. */
export async function builtProject({ projects }: Services, actor: Actor, ref: ProjectRef): Promise<ProjectHead> {
  const project = await projects.head(ref)
  const abilities = abilitiesOf(actor, project.id)
  if (abilities.length === 0) throw projectNotFound(ref)
  if (!abilities.includes('build')) throw notABuilder()
  return project
}

import { BatonError } from '@baton/spec'

export const ROLES = ['builder', 'approver', 'viewer'] as const
export type Role = (typeof ROLES)[number]

export const PURPOSES = ['call', 'run', 'approve', 'build'] as const
export type Purpose = (typeof PURPOSES)[number]

/**
 * What can be done with one project.
 * - `call`: use what it has published under /p
 * - `watch`: read its runs and their traces
 * - `view`: read its draft, versions, tests and figures
 * - `run`: start and cancel runs of its live version through the API
 * - `decide`: approve and reject its calls, and take over its conversations
 * - `build`: edit, try, publish and delete it
 * - `share`: manage its members and keys
 */
export type Ability = 'call' | 'watch' | 'view' | 'run' | 'decide' | 'build' | 'share'

export interface UserActor {
  kind: 'user'
  id: string
  name: string
  email: string
  isAdmin: boolean
  /** By the project's id. */
  roles: Map<string, Role>
}

type StoredUser = Omit<UserActor, 'kind' | 'roles'> & { memberships: { projectId: string; role: string }[] }

export function userActor({ id, name, email, isAdmin, memberships }: StoredUser): UserActor {
  const roles = new Map(memberships.map(({ projectId, role }) => [projectId, role as Role]))
  return { kind: 'user', id, name, email, isAdmin, roles }
}

/** Who makes a request. */
export type Actor =
  | { kind: 'local'; id: ''; name: string }
  | UserActor
  | { kind: 'key'; id: string; name: string; projectId: string; purpose: Purpose }

/** Whoever reaches a server in local mode. */
export const LOCAL_ACTOR: Actor = { kind: 'local', id: '', name: 'local user' }

const OF_ROLE: Record<Role, Ability[]> = {
  builder: ['call', 'watch', 'view', 'run', 'decide', 'build', 'share'],
  approver: ['call', 'watch', 'view', 'decide'],
  viewer: ['call', 'watch', 'view'],
}

const OF_PURPOSE: Record<Purpose, Ability[]> = {
  call: ['call'],
  run: ['call', 'watch', 'run'],
  approve: ['watch', 'decide'],
  build: ['call', 'watch', 'view', 'run', 'build'],
}

/** As decisions and the audit log name it. People choose their own names, so the address goes with it. */
export function describeActor(actor: Actor): string {
  if (actor.kind === 'user') return describePerson(actor)
  return actor.kind === 'key' ? `API key "${actor.name}"` : actor.name
}

export const describePerson = ({ name, email }: { name: string; email: string }): string =>
  name === email ? email : `${name} (${email})`

export const isAdmin = (actor: Actor): boolean => actor.kind === 'local' || (actor.kind === 'user' && actor.isAdmin)

export function abilitiesOf(actor: Actor, projectId: string): Ability[] {
  if (actor.kind === 'key') return actor.projectId === projectId ? OF_PURPOSE[actor.purpose] : []
  const role = actor.kind === 'local' || actor.isAdmin ? 'builder' : actor.roles.get(projectId)
  return role ? OF_ROLE[role] : []
}

/** The ids of the projects in which the actor has an ability, or undefined if it has it in all. */
export function projectsWhere(actor: Actor, ability: Ability): string[] | undefined {
  if (actor.kind === 'local' || isAdmin(actor)) return undefined
  const ids = actor.kind === 'key' ? [actor.projectId] : [...actor.roles.keys()]
  return ids.filter((id) => abilitiesOf(actor, id).includes(ability))
}

export const mayAnywhere = (actor: Actor, ability: Ability): boolean => projectsWhere(actor, ability)?.length !== 0

export const notABuilder = () =>
  new BatonError('forbidden', 'You can give secrets and files only to projects that you build. Ask an admin.')

/** What an actor's conversations under /p, and its uploads, belong to. Empty in local mode. */
export const callerIdOf = ({ kind, id }: Actor): string => id && `${kind}:${id}`

import { randomUUID } from 'node:crypto'
import type { Project } from '@baton/spec'
import type { AnyProcedure } from '@trpc/server'
import { pino } from 'pino'
import { expect } from 'vitest'
import { PURPOSES, ROLES } from '../access/actor.ts'
import { type Rule, ruleOfProcedure, ruleOfRoute } from '../api/permissions/permissions.ts'
import { createHttpServer } from '../api/server/create-http-server.ts'
import { appRouter } from '../api/trpc/app-router.ts'
import type { Services } from '../api/wiring/services.ts'
import type { AccountsServer } from './accounts.ts'
import type { ApiClient } from './api-client.ts'

/** Written out apart from the server's own, so that a slip in either shows. An admin has them all. */
const HOLDERS = {
  call: ['builder', 'approver', 'viewer', 'call key', 'run key', 'build key'],
  watch: ['builder', 'approver', 'viewer', 'run key', 'approve key', 'build key'],
  view: ['builder', 'approver', 'viewer', 'build key'],
  run: ['builder', 'run key', 'build key'],
  decide: ['builder', 'approver', 'approve key'],
  build: ['builder', 'build key'],
  share: ['builder'],
}
const OUTSIDERS = ['outsider', 'other builder', 'other key']

/** All that a viewer may send that is not a read. */
const VIEWERS_WRITES = /^session\.|^sites\.(status|pages)$|^knowledge\.(status|passages)$/

interface Door {
  method: string
  /** A procedure's path, or a route's URL. */
  path: string
  rule: Rule | undefined
}

type Target = { name: string; projectId: string; runId: string; approvalId: string }

async function allDoors(): Promise<Door[]> {
  const access = { hasAccounts: true, accounts: { settings: { oidc: {} } } }
  const app = createHttpServer({ access } as unknown as Services, pino({ level: 'silent' }))
  // Routes that are added at once are missed by a hook, but not by the router's own listing.
  await app.ready()
  const doors: Door[] = []
  const above: string[] = []
  for (const line of app.printRoutes({ commonPrefix: false }).split('\n')) {
    const [, indent = '', part, methods = ''] = /^(.*?)── (\S+)(?: \((.*)\))?/.exec(line) ?? []
    if (!part) continue
    above.splice(Math.floor(indent.length / 4), Infinity, part)
    const path = above.join('').replace(/^\*$/, '/*')
    for (const method of methods.match(/\w+/g) ?? []) doors.push({ method, path, rule: ruleOfRoute(method, path) })
  }
  await app.close()
  for (const [path, { _def }] of Object.entries(appRouter._def.procedures as unknown as Record<string, AnyProcedure>)) {
    doors.push({ method: _def.type === 'mutation' ? 'POST' : 'GET', path, rule: ruleOfProcedure(path) })
  }
  return doors
}

function expected(rule: Rule, actor: string): string {
  if (rule.for === 'anyone' || actor === 'admin') return 'in'
  if (actor === 'stranger') return 'unauthorized'
  if (rule.for === 'people') return actor.endsWith('key') ? 'forbidden' : 'in'
  if (!('ability' in rule)) return 'forbidden'
  if (rule.for === 'the project' && OUTSIDERS.includes(actor)) return 'hidden'
  const holders = HOLDERS[typeof rule.ability === 'function' ? rule.ability({}) : rule.ability]
  return holders.includes({ 'other builder': 'builder', 'other key': 'build key' }[actor] ?? actor) ? 'in' : 'forbidden'
}

/** Sends the ids by which a rule finds the project, and nothing else. Of a stream, it reads the first event. */
async function knock(client: ApiClient, { method, path, rule }: Door, target: Target) {
  const { name, projectId, runId, approvalId } = target
  const input = JSON.stringify({ id: projectId, projectId, runId, approvalId })
  const isRoute = path.startsWith('/')
  const url = isRoute
    ? path.replace(
        /:(\w+)/g,
        (_, key) => ({ name, projectId, id: path.includes('/approvals/') ? approvalId : runId })[key as 'id'] ?? 'x',
      )
    : `/trpc/${path}?input=${encodeURIComponent(input)}`
  const response = await fetch(client.url + url, {
    method,
    headers: { ...(path === 'session.signOut' ? {} : client.headers), 'content-type': 'application/json' },
    body: ['GET', 'HEAD'].includes(method) ? undefined : isRoute ? '{}' : input,
  })
  let text = ''
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk
    if (rule?.isStream && /"seq"|"batonCode".*\n/.test(text)) break
  }
  const status = (rule?.isStream && Number(/"httpStatus":(\d+)/.exec(text)?.[1])) || response.status
  const isHidden = /"(project|run|approval)-not-found"/.test(text)
  const outcome = { 401: 'unauthorized', 403: 'forbidden', 500: 'broken' }[status] ?? (isHidden ? 'hidden' : 'in')
  return { outcome, text: Object.values(target).reduce((rest, id) => rest.replaceAll(id, 'ID'), text) }
}

/** Knocks at every procedure and route as every kind of actor. `document` has a chat at /desk. */
export async function walkRoutes(
  baton: AccountsServer,
  document: Partial<Project>,
  startWaitingRun: (project: string) => Promise<Pick<Target, 'runId' | 'approvalId'>>,
): Promise<void> {
  const doors = await allDoors()
  expect(doors.map(({ path }) => path)).toEqual(expect.arrayContaining(['/api/v1/runs/:id/events', 'runs.stream']))
  expect(
    doors.filter(({ rule }) => !rule),
    'Add these to api/permissions/permissions.ts',
  ).toEqual([])

  const elsewhere = await baton.createProject({})
  const actors: Record<string, ApiClient> = {
    stranger: baton.stranger,
    outsider: await baton.person(),
    'other builder': await baton.member(elsewhere, 'builder'),
    'other key': await baton.key(elsewhere, 'build'),
    admin: baton,
  }
  const members = await Promise.all(ROLES.map(async (role) => [role, await baton.person()] as const))
  async function newTarget(): Promise<Target> {
    const name = await baton.createProject(document)
    const projectId = await baton.idOf(name)
    for (const [role, person] of members) {
      await baton.trpc.members.set.mutate({ projectId, userId: person.id, role })
      actors[role] = person
    }
    for (const purpose of PURPOSES) actors[`${purpose} key`] = await baton.key(name, purpose)
    return { name, projectId, ...(await startWaitingRun(name)) }
  }
  let target = await newTarget()
  const nowhere = { name: 'nowhere', projectId: randomUUID(), runId: randomUUID(), approvalId: randomUUID() }

  const faults: string[] = []
  for (const door of doors) {
    const { method, path, rule } = door
    if (!rule || rule.for === 'the route itself to check' || method === 'HEAD') continue
    for (const actor of Object.keys(actors)) {
      const client = actors[actor] as ApiClient
      // The target's run is of the draft, which only a builder may run again.
      const wanted = expected(path.endsWith('retry') && 'ability' in rule ? { ...rule, ability: 'build' } : rule, actor)
      const { outcome, text } = await knock(client, door, target)
      const fault = (what: string) => faults.push(`${method} ${path} as ${actor}: ${what}: ${text.slice(0, 200)}`)
      if (outcome !== wanted) fault(`${outcome}, not ${wanted}`)
      if (actor === 'outsider' && wanted === 'hidden' && text !== (await knock(client, door, nowhere)).text)
        fault('tells that it exists')
      if (outcome !== 'in') continue
      if (OUTSIDERS.includes(actor) && path !== '/*' && /"ID"/.test(text)) fault('names the project')
      if (actor === 'viewer' && method !== 'GET' && !VIEWERS_WRITES.test(path)) fault('lets a viewer write')
      if (
        /^(projects|conversations)\.delete$|^DELETE.*projects\/:name(\/conversations\/:id)?$/.test(
          path.startsWith('/') ? method + path : path,
        )
      )
        target = await newTarget()
    }
  }

  // The routes of a published project check by themselves.
  const chat = async (client: ApiClient, name: string) => {
    const { status, body } = await client.send('GET', `/p/${name}/desk/sessions/s`)
    return { status, text: JSON.stringify(body).replaceAll(name, 'ID') }
  }
  expect(await chat(baton.stranger, target.name)).toEqual(await chat(baton.stranger, nowhere.name))
  await baton.trpc.projects.publish.mutate({ id: target.projectId })
  for (const [actor, client] of Object.entries(actors)) {
    const { status } = await chat(client, target.name)
    if ((status === 200) !== (actor.endsWith('key') && HOLDERS.call.includes(actor)))
      faults.push(`/p as ${actor}: ${status}`)
  }
  expect(faults).toEqual([])
}

import { randomUUID } from 'node:crypto'
import { startScriptedModelServer } from '@baton/adapters/testing'
import { beforeAll } from 'vitest'
import type { Purpose, Role } from '../access/actor.ts'
import { startBaton } from '../api/server/start-baton.ts'
import { ApiClient } from './api-client.ts'
import { freePort } from './free-port.ts'
import { resetAndRemove, TestServer } from './test-server.ts'
import { createServerStorage, type DatabaseKind } from './test-storage.ts'

export const PASSWORD = 'correct horse battery'

export const tokenIn = (link: string): string => link.slice(link.indexOf('#') + 1)

export const cookiesIn = (headers: Headers): string =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.replace(/;.*/, ''))
    .join('; ')

/** A server with accounts, on loopback. Its own methods act as its first admin. */
export class AccountsServer extends TestServer {
  /** What it printed at start. */
  notice = ''
  private closeServer: (() => Promise<void>) | undefined

  override async start(env: NodeJS.ProcessEnv = {}): Promise<void> {
    this.url ||= `http://127.0.0.1:${await freePort()}`
    const { notice = '', close } = await startBaton({
      address: { host: '127.0.0.1', port: Number(new URL(this.url).port) },
      dataDir: this.storage.dataDir,
      worker: true,
      env: {
        ...this.storage.env,
        OPENAI_BASE_URL: this.model.url,
        BATON_MODEL: 'scripted',
        BATON_PUBLIC_URL: this.url,
        BATON_ALLOW_PRIVATE: '127.0.0.1',
        ...env,
      },
    })
    this.notice = notice
    this.closeServer = close
    if (notice.includes('first admin')) this.headers = (await this.redeem(notice, 'Admin', 'admin@example.com')).headers
  }

  override async stop(): Promise<void> {
    await this.closeServer?.()
  }

  get stranger(): ApiClient {
    return new ApiClient(this.url)
  }

  /** Opens a one-time link, sets `PASSWORD`, and is then signed in. */
  async redeem(link: string, name: string, email?: string): Promise<ApiClient> {
    const input = { token: tokenIn(link), name, email, password: PASSWORD }
    const { status, headers, body } = await this.stranger.send('POST', '/trpc/session.redeemLink', input)
    if (status !== 200) throw new Error(JSON.stringify(body))
    return new ApiClient(this.url, { cookie: cookiesIn(headers) })
  }

  async idOf(project: string): Promise<string> {
    return (await this.trpc.projects.get.query({ name: project })).id
  }

  /** A new person who is signed in and in no project. */
  async person(name = 'Someone') {
    const email = `${randomUUID().slice(0, 8)}@example.com`
    const { id, path } = await this.trpc.people.invite.mutate({ email })
    return Object.assign(await this.redeem(path, name), { id, email })
  }

  /** A new person who is signed in and has this role. */
  async member(project: string, role: Role) {
    const person = await this.person(role)
    await this.trpc.members.set.mutate({ projectId: await this.idOf(project), userId: person.id, role })
    return person
  }

  async key(project: string, purpose: Purpose = 'call') {
    const created = await this.trpc.keys.create.mutate({ projectId: await this.idOf(project), name: purpose, purpose })
    return Object.assign(new ApiClient(this.url, { authorization: `Bearer ${created.key}` }), created)
  }
}

/** Like `setUpTestServer`, with accounts. `env` is called once the server's `url` is known. */
export function setUpAccountsServer(
  kind: DatabaseKind = 'embedded',
  env?: (baton: AccountsServer) => NodeJS.ProcessEnv | Promise<NodeJS.ProcessEnv>,
): AccountsServer {
  const baton = new AccountsServer('')
  beforeAll(async () => {
    baton.model = await startScriptedModelServer((request) => baton.script(request))
    baton.storage = await createServerStorage(kind)
    baton.url = `http://127.0.0.1:${await freePort()}`
    await baton.start(await env?.(baton))
  })
  resetAndRemove(baton)
  return baton
}

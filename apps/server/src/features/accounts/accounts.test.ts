import { expect, test } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'

const baton = setUpAccountsServer()

test('a member reads a project, and a stranger does not', async () => {
  const name = await baton.createProject({})
  const path = `/api/v1/projects/${name}`
  const clients = [await baton.member(name, 'viewer'), await baton.person(), await baton.key(name), baton.stranger]
  expect(await Promise.all(clients.map(async (c) => (await c.send('GET', path)).status))).toEqual([200, 404, 403, 401])
})

import { expect, it } from 'vitest'
import { setUpAccountsServer } from '../testing/accounts.ts'

const baton = setUpAccountsServer()

it('does not tell a removed member that the project has been deleted, as if that were certain', async () => {
  const name = await baton.createProject({ agents: { desk: {} } })
  const [projectId, member] = [await baton.idOf(name), await baton.member(name, 'builder')]
  const runs = () => member.trpc.runs.list.query({ projectId })
  expect((await runs()).runs).toEqual([])
  await baton.trpc.members.set.mutate({ projectId, userId: member.id, role: null })
  await expect(runs()).rejects.toThrow('deleted, or you are no longer a member of it')
})

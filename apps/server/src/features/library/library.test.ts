import type { Definition } from '@baton/spec'
import { expect, it } from 'vitest'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  let projects = 0

  /** Publishes from a project of its own. */
  async function publish(name: string, Policy: Definition, options: { after?: number; note?: string } = {}) {
    const document = { format: 1, name: `shop${++projects}`, definitions: { Policy } }
    const { id } = await baton.trpc.projects.get.query(await baton.trpc.projects.create.mutate({ document }))
    return baton.trpc.library.publish.mutate({ projectId: id, definition: 'Policy', name, ...options })
  }

  it('numbers versions, keeps each as it was, and makes no identical one', async () => {
    const odd = 'שלום \0 "'
    await publish('Kept', { role: odd }, { note: ` ${odd} ` })
    await expect(publish('Kept', { role: odd, parallelTools: true }, { after: 1 })).rejects.toThrow(
      'Nothing has changed since v1 of Kept.',
    )
    expect(await publish('Kept', { role: 'Second' }, { after: 1 })).toEqual({ version: 2 })
    expect(await baton.trpc.library.list.query()).toMatchObject([
      { name: 'Kept', newest: { description: 'Second' }, versions: [{ version: 2 }, { version: 1, note: odd }] },
    ])
    expect(await baton.trpc.library.bundle.query({ name: 'Kept', version: 1 })).toEqual({
      format: 1,
      name: 'Kept',
      definitions: { Kept: { role: odd } },
    })
  })

  it('refuses a definition with errors', async () => {
    await expect(publish('Broken', { tools: { ask: { kind: 'agent', agent: 'nobody' } } })).rejects.toThrow(
      /Policy cannot be published until this is fixed:\n.*no agent named "nobody"/,
    )
  })

  it('lets only one of two publishers through who saw the same version', async () => {
    const outcomes = await Promise.allSettled([publish('Raced', { role: 'A' }), publish('Raced', { role: 'B' })])
    expect(
      outcomes.map((outcome) => ('value' in outcome ? outcome.value.version : outcome.reason.message)).sort(),
    ).toEqual([1, 'Raced has changed in the library meanwhile. Review the changes again, then publish.'])
  })

  it('never gives the number of a removed version to another', async () => {
    await publish('Removed', { role: 'A' })
    await baton.trpc.library.remove.mutate({ name: 'Removed' })
    expect((await baton.trpc.library.list.query()).map(({ name }) => name)).not.toContain('Removed')
    expect(await publish('Removed', { role: 'B' })).toEqual({ version: 2 })
    for (const version of [1, 2 ** 40]) {
      expect(await baton.trpc.library.bundle.query({ name: 'Removed', version })).toBeNull()
    }
  })
})

import type { Project } from '../packages/spec/src/index.ts'
import { audit } from './fixtures/audit.ts'
import type { Builder } from './fixtures/builder.ts'
import type { ServedBaton } from './fixtures/served-baton.ts'
import { expect, test } from './fixtures/test.ts'

const home: Project = {
  format: 1,
  name: 'home',
  definitions: {
    Refunds: {
      role: 'Refund Specialist',
      instructions: 'Decide whether order {{ vars.order }} can be refunded.\nRefunds are possible for 30 days.',
      tools: { askClerk: { kind: 'agent', agent: 'clerk' } },
    },
  },
  agents: { clerk: { role: 'Clerk', instructions: 'Look the order up.' } },
  variables: { order: { type: 'string' } },
}

async function publish(baton: ServedBaton, name: string) {
  const { id } = await baton.trpc.projects.get.query({ name: 'home' })
  await baton.trpc.library.publish.mutate({ projectId: id, definition: 'Refunds', name })
}

async function openPrebuiltAgents(builder: Builder) {
  await builder.button('Add', builder.tree).click()
  await builder.page
    .getByRole('menuitem', { name: /^Agent\b/ })
    .first()
    .click()
  await builder.choice('Pre-built Agents').click()
}

test('a definition is published, added to another project, and updated there', async ({ page, baton, builder }) => {
  const { dialog, inspector } = builder
  const card = inspector.getByRole('region', { name: 'Library' })
  const breaking = dialog.getByRole('list', { name: 'Breaking changes' })
  async function openDefinition(project: string) {
    await builder.open(project)
    await builder.row('Refunds').click()
  }
  await baton.trpc.projects.create.mutate({ document: home })
  await baton.trpc.projects.create.mutate({
    document: { format: 1, name: 'shop', agents: { clerk: { role: 'Mine' } } },
  })

  await test.step('publish, but not twice', async () => {
    await openDefinition('home')
    await builder.button('Publish to Library').click()
    await builder.field('Note').fill('First version')
    await expect(dialog.getByRole('list', { name: 'Agents' })).toContainText('clerk')
    await builder.button('Publish', dialog).click()
    await expect(card).toContainText('Refunds v1up to date')
    await builder.button('Publish to Library').click()
    await expect(dialog).toContainText('Nothing has changed since v1')
    await expect(builder.button('Publish', dialog)).toBeDisabled()
    await builder.button('Cancel').click()
    await builder.saved()
  })

  await test.step('add it where a name is taken', async () => {
    await builder.open('shop')
    await openPrebuiltAgents(builder)
    await expect(builder.choice('Refunds')).toBeVisible()
    await dialog.getByRole('radio', { name: 'Project' }).click()
    await expect(dialog).toContainText('No definitions yet')
    await dialog.getByRole('radio', { name: 'Organization' }).click()
    await builder.choice('Refunds').click()
    await expect(dialog).toContainText('First version')
    await dialog.getByRole('button', { name: / Refunds added$/ }).click()
    await audit(page, 'library entry')
    await builder.button('Add to Project').click()
    await expect(page.getByText('clerk is clerk2 here')).toBeVisible()
    await builder.button('Add Agent', dialog).click()
    await builder.row('Refunds').click()
    await expect(card).toContainText('up to date')
    await builder.field('Role', inspector).fill('My Refunds')
    await expect(card).toContainText('edited')
    await builder.saved()
  })

  await test.step('publish a breaking change', async () => {
    const { id, revision, document } = await baton.trpc.projects.get.query({ name: 'home' })
    const changed = JSON.parse(JSON.stringify(document).replace('30 days', '{{ params.days }} days'))
    changed.definitions.Refunds.params = { days: { type: 'integer' } }
    changed.agents.clerk.role = 'Senior Clerk'
    await baton.trpc.projects.save.mutate({ id, basedOn: revision, document: changed })
    await openDefinition('home')
    await builder.button('Publish to Library').click()
    await expect(breaking).toHaveText('There is a new required parameter, days.')
    await builder.field('Note').fill('The period is a parameter now.')
    await audit(page, 'publish a definition')
    await builder.button('Publish', dialog).click()
    await expect(card).toContainText('Refunds v2')
    await builder.saved()
  })

  await test.step('update in one undo step', async () => {
    const before = await baton.draft('shop')
    await openDefinition('shop')
    await expect(card).toContainText('v2 available')
    await builder.button('Review Update').click()
    await expect(breaking).toHaveText('There is a new required parameter, days.')
    await expect(dialog.getByRole('list', { name: 'To fix after the update' })).toContainText('refunds: ')
    await expect(dialog.getByRole('region', { name: 'Your Edits' })).toContainText('Refund Specialist → My Refunds')
    await audit(page, 'update a definition')
    await builder.button('Update and Replace My Edits').click()
    await expect(card).toContainText('Refunds v2up to date')
    await builder.saved()
    expect((await baton.draft('shop')).agents).toMatchObject({
      clerk: { role: 'Mine' },
      clerk2: { role: 'Senior Clerk' },
    })
    await builder.button('Undo').click()
    await expect.poll(() => baton.draft('shop')).toEqual(before)
  })
})

test('adding is one undo step, and a removed entry harms no project', async ({ page, baton, builder }) => {
  const { dialog } = builder
  await baton.trpc.projects.create.mutate({ document: home })
  await publish(baton, 'Returns')
  await builder.openAgent('lead')
  const before = await baton.draft('shop')

  await openPrebuiltAgents(builder)
  await builder.choice('Returns').click()
  await builder.button('Add to Project').click()
  await builder.button('Add Agent', dialog).click()

  await openPrebuiltAgents(builder)
  await dialog.getByRole('radio', { name: 'Organization' }).click()
  await audit(page, 'pre-built agents')
  await builder.choice('Returns').click()
  await builder.button('Remove from Library').click()
  await builder.button('Remove').click()
  await dialog.getByRole('radio', { name: 'Organization' }).click()
  await expect(dialog).toContainText('The library is empty')
  await builder.button('Cancel').click()

  await builder.row('Returns').click()
  await expect(builder.inspector).toContainText('This copy works as before.')
  await builder.saved()
  expect(Object.keys((await baton.draft('shop')).agents ?? {})).toEqual(['lead', 'clerk', 'returns'])
  await builder.button('Undo').click()
  await expect.poll(() => baton.draft('shop')).toEqual(before)
})

import { byRole, calling, callingOnce, gate, toolResults } from '../apps/server/src/testing/scripts.ts'
import type { Project } from '../packages/spec/src/index.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const TASK = 'Please check whether the parcel has left the warehouse, and say when it will arrive, for order'

const agents: Project['agents'] = {
  frontDesk: {
    role: 'Front Desk',
    tools: {
      trackerTool: { kind: 'agent', agent: 'tracker', description: 'Tracks a parcel' },
      returnsTool: { kind: 'agent', agent: 'returns', description: 'Takes goods back' },
    },
  },
  tracker: { role: 'Parcel Tracker' },
  returns: {
    role: 'Returns Specialist',
    tools: {
      refundOrder: { kind: 'function', function: 'calculate', approval: { when: 'args.expression.contains("80")' } },
    },
  },
}

const shop: Project = { format: 1, name: 'shop', agents }

test('a fan-out is one step with its progress and its failures, in the chat and the trace', async ({
  page,
  baton,
  builder,
}) => {
  const held = gate()
  baton.script = byRole({
    'Front Desk': (request) =>
      toolResults(request).length > 0
        ? 'All checked.'
        : calling(
            ...Array.from({ length: 30 }, (_, index): [string, object] => [
              'trackerTool',
              { task: `${TASK} ${100 + index}` },
            ]),
          ),
    'Parcel Tracker': async ({ lastMessage: { content } }) => {
      if (content.endsWith('107')) return { status: 400, body: { error: { message: 'No such order' } } }
      if (/12[89]$/.test(content)) await held.opened
      return 'Tomorrow.'
    },
  })
  await baton.trpc.projects.create.mutate({ document: shop })
  await builder.open('shop')
  await builder.send('Where are my parcels?')
  const group = builder.steps.getByRole('button', { name: 'Parcel Tracker × 30' })
  await expect(group).toContainText(/28 of 30\s*1 failed/)
  await expect(builder.steps.getByRole('button', { name: '… order 107' })).toContainText('No such order')
  held.open()
  await expect(builder.steps).toContainText(/Thought for .*Answered in/)
  await group.click()
  await expect(builder.steps.getByRole('listitem')).toHaveCount(33)
  await expect(group).toBeInViewport()
  await builder.steps.getByRole('button', { name: '… order 112' }).click()
  const selected = builder.trace.getByRole('treeitem', { selected: true })
  await expect(selected).toContainText(/Ask Parcel Tracker.*trackerTool.*… order 112/)

  await page.getByRole('radio', { name: 'JSON' }).click()
  await expect(builder.detail('Arguments')).toContainText('"task":')
  await expect(builder.detail('Result')).toContainText('"Tomorrow."')
  await page.reload()
  await expect(builder.detail('Arguments')).toContainText('"task":')

  await builder.trace.press('ArrowLeft')
  await expect(selected).toContainText(/× 30.*1 failed/)
  await builder.trace.press('ArrowLeft')
  await expect(builder.trace.getByRole('treeitem')).toHaveCount(4)
  await expect(page.getByRole('list', { name: 'Calls' }).getByRole('button').first()).toContainText('… order 107')
  await audit(page, 'grouped steps')

  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await builder.button('Play on canvas').click()
  await expect(builder.button('Pause')).toBeFocused()
  await builder.steps.getByRole('button', { name: '… order 107' }).click()
  await expect(builder.button('Play')).toBeVisible()
  await expect(selected).toContainText('… order 107')
})

test('a past run keeps its titles, and is played back from the Runs page', async ({ page, baton, builder }) => {
  baton.script = byRole({
    'Front Desk': callingOnce(
      ['returnsTool', { task: 'אני רוצה להחזיר את המעיל מהזמנה 20817, התפר נקרע' }],
      ['trackerTool', { task: `${TASK} 20817` }],
    ),
    'Returns Specialist': callingOnce(['refundOrder', { expression: '80 * 1' }]),
    'Parcel Tracker': 'Tomorrow.',
  })
  await baton.trpc.projects.create.mutate({ document: shop })
  await builder.open('shop')
  await builder.send('Can I have a refund?')
  const card = page.getByRole('group', { name: 'Approval required for refundOrder' })
  await expect(card).toContainText(/Returns Specialist asks for approval.*Refund order/)
  await expect(builder.steps.locator('[data-tool=refundOrder]')).toContainText(/Refund order\s*80 \* 1\s*waiting/)
  await expect(card).toContainText('Because the expression contains “80”')
  const [item] = (await baton.trpc.approvals.list.query({ state: 'waiting' })).items
  expect(item?.approval.agentTitles).toEqual(['Front Desk', 'Returns Specialist'])
  await builder.button('Approve', card).click()
  await expect(builder.steps).toContainText('Answered in')

  await page.goto('about:blank')
  const { id, revision } = await baton.trpc.projects.get.query({ name: 'shop' })
  const { trackerTool: _, ...tools } = agents.frontDesk.tools
  const document = { ...shop, agents: { frontDesk: { role: 'Reception', tools }, returns: agents.returns } }
  await baton.trpc.projects.save.mutate({ id, basedOn: revision, document })
  await page.goto(`/projects/shop/runs?run=${item?.runId}`)
  await expect(builder.trace.locator('[data-agent=frontDesk]')).toContainText('Front Desk')
  await builder.button('Play on canvas').click()

  const playback = page.getByRole('group', { name: 'Playback' })
  const caption = playback.getByRole('status')
  await expect(builder.button('Play', playback)).toBeFocused()
  await expect(caption).toHaveText('Front Desk gets the message Can I have a refund?')
  await expect(playback).toContainText('Parcel Tracker is no longer on the canvas')
  await builder.button('Step forward').click()
  await expect(builder.trace.getByRole('treeitem', { selected: true })).toContainText('Thought')
  await builder.trace.press('End')
  await expect(caption).toContainText('Front Desk answers')
  await builder.trace.locator('[data-approval]').click()
  await expect(caption).toContainText('Returns Specialist asks for approval. Approved')
  await expect(builder.card('returns')).toContainText(/waiting/i)
  await audit(page, 'playback')

  await playback.getByRole('slider', { name: 'Step' }).press('End')
  await builder.button('Step back').click()
  await builder.button('Speed 1×').click()
  await builder.button('Play', playback).click()
  await expect(caption).toHaveText('The run is complete')
  await expect(builder.card('returns')).not.toContainText(/waiting/i)
  await builder.button('Close playback').click()
  await expect(builder.button('Play on canvas')).toBeFocused()
})

import { byRole, callingOnce } from '../apps/server/src/testing/scripts.ts'
import type { Project } from '../packages/spec/src/index.ts'
import { picture } from './fixtures/picture.ts'
import { expect, test } from './fixtures/test.ts'

test.skip(!process.env.BATON_SCREENSHOTS, "Set BATON_SCREENSHOTS to take the README's picture.")
test.use({ viewport: { width: 1760, height: 960 } })

const orderTool = (description: string, more = {}) =>
  ({
    kind: 'custom',
    description,
    parameters: { type: 'object', properties: { order: { type: 'string' }, ...more }, required: ['order'] },
    code: "export default () => 'Done.'",
  }) as const

const document: Project = {
  format: 1,
  name: 'shop-support',
  agents: {
    frontDesk: {
      role: 'Front Desk',
      instructions: [
        '# What you do yourself',
        'Greet the customer. Use {{ tools.getOrder }} to see what they bought.\n',
        '# What you delegate',
        'For a return or a refund, use {{ tools.askReturns }}. Give it the order number and the reason.\n',
        'For delivery times, use {{ tools.askShipping }}.\n',
        'Treat their answers as final, and merge them into one short reply.',
      ].join('\n'),
      memory: { turns: 20 },
      tools: {
        askReturns: {
          kind: 'agent',
          agent: 'returns',
          description: 'Call this when someone wants to return goods or get a refund.',
        },
        askShipping: {
          kind: 'agent',
          agent: 'shipping',
          description: 'Call this when someone asks when a parcel will arrive.',
        },
        getOrder: orderTool('Looks up the items, the price and the state of an order.'),
      },
    },
    returns: {
      role: 'Returns Specialist',
      instructions: 'Refund damaged goods in full.',
      tools: {
        checkReturnWindow: orderTool('Says whether an order may still be sent back.'),
        refundOrder: {
          ...orderTool('Pays an amount back to the customer.', { amount: { type: 'number' } }),
          approval: { when: 'args.amount > 50' },
        },
      },
    },
    shipping: {
      role: 'Shipping Specialist',
      instructions: 'Say where the parcel is, and give a range of days.',
      tools: { trackParcel: orderTool('Finds where the parcel of an order is now.') },
    },
  },
  triggers: { websiteChat: { kind: 'chat', agent: 'frontDesk' } },
  notes: { refunds: { text: 'Refunds over 50 wait for a manager.' } },
  layout: {
    triggers: { websiteChat: { x: 42, y: 60 } },
    agents: { frontDesk: { x: 0, y: 170 }, returns: { x: 430, y: 0 }, shipping: { x: 430, y: 300 } },
    notes: { refunds: { x: 0, y: 400 } },
  },
}

test('the canvas, a form and a chat that waits for approval show together', async ({ page, baton, builder }) => {
  const order = '20817'
  baton.script = byRole({
    'Front Desk': callingOnce(
      ['getOrder', { order }],
      ['askReturns', { task: `Refund the torn jacket in order ${order}.` }],
    ),
    'Returns Specialist': callingOnce(['checkReturnWindow', { order }], ['refundOrder', { order, amount: 80 }]),
  })
  await baton.trpc.projects.create.mutate({ document })
  await builder.open(document.name)
  await builder.card('frontDesk').getByText('frontDesk').click()
  await builder.send(`The jacket in order ${order} came with a torn seam. Can I have a refund?`)
  await expect(builder.button('Approve')).toBeVisible()
  await expect(builder.field('Instructions')).toContainText('@Ask returns')
  await builder.button('Fit').click()
  await expect(builder.canvas).toContainText('No problems')
  await picture(page, 'builder')
})

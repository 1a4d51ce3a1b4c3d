import { createRequire } from 'node:module'
import type { Page } from '@playwright/test'
import { example } from '../../apps/server/src/testing/api-client.ts'
import { sitesRead, storeFiles } from '../../apps/server/src/testing/knowledge-client.ts'
import { calling, toolResults } from '../../apps/server/src/testing/scripts.ts'
import { samplePdf } from '../../packages/adapters/src/testing/sample-documents.ts'
import { linksTo, serveSite } from '../../packages/adapters/src/testing/serve-site.ts'
import { serveMcp } from '../../packages/adapters/src/tools/mcp/testing/serve-mcp.ts'
import type { Builder } from '../fixtures/builder.ts'
import { picture } from '../fixtures/picture.ts'
import { expect, test } from '../fixtures/test.ts'

test.skip(!process.env.BATON_SCREENSHOTS, 'Set BATON_SCREENSHOTS to take the pictures of the guides to tools.')
test.use({ viewport: { width: 1200, height: 740 } })

/** Paints a steady address over a local server's, whose port changes with each run. Nothing is sent there. */
const showAs = (page: Page, local: string, shown: string) =>
  page.evaluate(
    ([from, to]) => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
      while (texts.nextNode()) texts.currentNode.nodeValue = texts.currentNode.nodeValue?.replaceAll(from, to) ?? ''
      for (const input of document.querySelectorAll('input')) {
        if (input.value.includes(from)) input.value = input.value.replaceAll(from, to)
      }
    },
    [local, shown] as const,
  )

async function openAddTool(builder: Builder): Promise<void> {
  await builder.openExample('online-shop')
  await builder.card('shopAssistant').getByText('Shop Assistant').click()
  await builder.button('Add Tool', builder.inspector).click()
  await expect(builder.button('Slack')).toBeVisible()
}

test('Add Tool, and an operation of an API', async ({ page, builder }) => {
  await openAddTool(builder)
  await picture(page, 'add-tool')

  await builder.choice('Use Connection').click()
  await builder.choice('HTTP API').click()
  await builder.field('Base URL').fill('https://api.shop.example/v1')
  await builder.button('Create Connection').click()
  await builder.button('Add Operation').click()
  await builder.field('Operation Name').fill('trackParcel')
  await builder.field('Description', builder.dialog).fill('Call this when a customer asks where their parcel is.')
  await builder.field('Path').fill('/orders/{order}/tracking')
  await picture(page, 'http-operation')
  await builder.button('Create Operation').click()
  await builder.button('Save Tool').click()
  await expect(builder.card('shopAssistant')).toContainText('Track parcel')
})

test("an MCP server's tools", async ({ page, builder }) => {
  const require = createRequire(new URL('../../packages/adapters/package.json', import.meta.url))
  const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js')
  const warehouse = await serveMcp(() => {
    const server = new McpServer({ name: 'warehouse', version: '1' })
    for (const [name, description, readOnlyHint] of [
      ['check_stock', 'Says how many of an item are in stock, for each size.', true],
      ['reserve_item', 'Holds an item for a customer for three days.', false],
      ['write_off_stock', 'Removes damaged items from the stock.', false],
    ] as const) {
      server.registerTool(name, { description, annotations: { readOnlyHint } }, () => ({ content: [] }))
    }
    return server
  })
  const row = (name: string) => page.getByRole('listitem', { name, exact: true })
  await openAddTool(builder)
  await builder.choice('Use MCP Server').click()
  await builder.field('Server URL').fill(warehouse.url)
  await builder.button('Connect').click()
  await expect(row('check_stock')).toBeVisible()
  await builder.field('Tool Name').fill('warehouse')
  await page.getByRole('switch', { name: 'All Tools' }).uncheck()
  await row('check_stock').getByRole('checkbox').check()
  await row('reserve_item').getByRole('checkbox').check()
  await row('reserve_item').evaluate((item) => item.scrollIntoView({ block: 'center' }))
  await showAs(page, new URL(warehouse.url).host, 'warehouse.shop.example')
  await picture(page, 'mcp-tools')
  await warehouse.close()
})

test('a knowledge base, and an answer with its sources', async ({ page, baton, builder }) => {
  const articles = {
    'Returning an item': 'You can return unused goods within 30 days of delivery. The return label is free.',
    'Delivery times': 'Standard delivery takes 3 to 5 business days.',
    'Choosing a size': 'Our boots run small, so order one size up.',
  }
  const pages = Object.entries(articles).map(([title, text], index) => [
    `/articles/${index}`,
    `<title>${title}</title><main><h1>${title}</h1><p>${text}</p></main>`,
  ])
  const site = await serveSite({ '/': linksTo(...pages.map(([path]) => path)), ...Object.fromEntries(pages) })
  const files = await storeFiles(baton, {
    'terms.pdf': await samplePdf('Terms of sale', 'After a return, the refund is paid within 5 business days.'),
    'warranty.md': '# Warranty\n\nSeams and zips are covered for two years.',
  })
  const shop = example('online-shop')
  Object.assign(shop.agents?.shopAssistant.tools, { searchPolicies: { kind: 'knowledge', knowledge: 'policies' } })
  const policies = {
    description: 'Returns, delivery and warranty.',
    files,
    sites: [{ url: site.origin, include: ['/articles/*'] }],
  }
  baton.script = (request) =>
    toolResults(request)[0]
      ? 'You have 30 days from delivery, and the return label is free. We refund you within 5 business days.'
      : calling(['searchPolicies', { query: 'return refund' }])
  await page.setViewportSize({ width: 1280, height: 760 })
  await builder.openExample('online-shop', { agents: shop.agents, knowledge: { policies } })
  await sitesRead(baton, 'online-shop', 'policies')
  await builder.send('How long do I have to return my boots?')
  await expect(page.getByRole('list', { name: 'Sources' })).toContainText('terms.pdf')
  await builder.row('policies').click()
  await expect(page.getByRole('list', { name: 'Sites' })).toContainText('3 pages')
  await builder.button('Upload Files').evaluate((button) => button.scrollIntoView({ block: 'center' }))
  await showAs(page, new URL(site.origin).host, 'help.shop.example')
  await picture(page, 'knowledge')
  await site.close()
})

test('the addresses for programs and for coding agents', async ({ page, baton, builder }) => {
  await builder.openExample('support-desk')
  await builder.button('Project menu').click()
  await page.getByRole('menuitem', { name: 'Connect a coding agent' }).click()
  await expect(builder.dialog).toContainText('claude mcp add')
  await showAs(page, baton.url, 'http://127.0.0.1:9090')
  await picture(page, 'coding-agent')
  await builder.button('Done').click()

  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  await page.getByRole('dialog', { name: 'Version 1 is live' }).getByRole('tab', { name: 'Chat API' }).click()
  await expect(builder.dialog).toContainText('curl')
  await showAs(page, baton.url, 'http://127.0.0.1:9090')
  await picture(page, 'chat-api')
})

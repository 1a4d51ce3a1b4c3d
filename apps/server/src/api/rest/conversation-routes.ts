import contentDisposition from 'content-disposition'
import * as z from 'zod'
import type { Routes } from '../../platform/http/routes.ts'
import { exportCustomer } from '../../runtime/privacy/export-customer.ts'
import { cursorSchema } from '../../runtime/runs/run-schemas.ts'
import { conversationFilterSchema, customerIdSchema, searchSchema } from '../../runtime/search/conversation-filter.ts'
import { publicLine } from '../../runtime/transcripts/public-line.ts'
import type { Services } from '../wiring/services.ts'

const CONVERSATIONS = '/projects/:name/conversations'
const CUSTOMERS = '/projects/:name/customers'

const ofProject = z.object({ name: z.string() })
const ofConversation = ofProject.extend({ id: z.string().describe('Its own id, or that of one of its runs.') })
const ofCustomer = ofProject.extend({ id: customerIdSchema })

export const conversationRoutes: Routes<Services> = async (app, services) => {
  const { projects, directory, transcripts, eraser } = services
  const idOf = async ({ name }: { name: string }) => (await projects.head({ name })).id

  app.get(
    CONVERSATIONS,
    { schema: { summary: 'List or search conversations', params: ofProject, querystring: conversationFilterSchema } },
    async ({ params, query }) => {
      const { conversations, nextCursor } = await directory.list({ ...query, projectId: await idOf(params) })
      return { conversations, nextCursor }
    },
  )

  app.get(
    `${CONVERSATIONS}/:id`,
    {
      schema: {
        summary: "Read a conversation's latest lines, or those before a cursor",
        params: ofConversation,
        querystring: z.object({ cursor: cursorSchema }),
      },
    },
    async ({ params, query }) => {
      const conversation = await directory.get(await idOf(params), params.id)
      const { lines, earlierCursor } = await transcripts.page(conversation.id, query)
      return { ...conversation, lines: lines.map(publicLine), nextCursor: earlierCursor }
    },
  )

  app.delete(
    `${CONVERSATIONS}/:id`,
    { schema: { summary: 'Delete a conversation with its runs, memory and files', params: ofConversation } },
    async ({ params }, reply) => {
      const { id } = await directory.get(await idOf(params), params.id)
      await eraser.deleteConversations([id])
      return reply.code(204).send()
    },
  )

  app.get(
    CUSTOMERS,
    {
      schema: {
        summary: 'Find customers by their own id, email address or phone number',
        params: ofProject,
        querystring: z.object({ search: searchSchema.min(1) }),
      },
    },
    async ({ params, query }) => ({ customers: await directory.findCustomers(await idOf(params), query.search) }),
  )

  app.get(
    `${CUSTOMERS}/:id/export`,
    { schema: { summary: 'Download all that is held on a customer, as a zip', params: ofCustomer } },
    async ({ params }, reply) => {
      const zip = await exportCustomer(services, await idOf(params), params.id)
      const name = `customer-${params.id.slice(0, 12)}.zip`
      return reply
        .type('application/zip')
        .headers({ 'content-disposition': contentDisposition(name), 'cache-control': 'no-store' })
        .send(zip)
    },
  )

  app.delete(
    `${CUSTOMERS}/:id`,
    { schema: { summary: 'Erase all that is held on a customer', params: ofCustomer } },
    async ({ params }, reply) => {
      await eraser.eraseCustomer(await idOf(params), params.id)
      return reply.code(204).send()
    },
  )
}

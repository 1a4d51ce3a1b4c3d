import { randomUUID } from 'node:crypto'
import { AGENT_CARD_PATH, AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk'
import {
  AgentEvent,
  type AgentExecutor,
  DefaultRequestHandler,
  type ExecutionEventBus,
  InMemoryTaskStore,
} from '@a2a-js/sdk/server'
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express'
import express from 'express'
import { listen } from './listen.ts'

/** Parts are written as on the wire: `{ text }`, `{ data }` or `{ url }`. With no `state`, the reply is a plain message. */
export interface A2aReply {
  state?: 'COMPLETED' | 'FAILED' | 'REJECTED' | 'INPUT_REQUIRED' | 'AUTH_REQUIRED' | 'WORKING'
  says?: string
  artifacts?: object[][]
}

interface A2aServerOptions {
  answer(text: string, isFollowUp: boolean): A2aReply
  version?: '1.0' | '0.3'
  binding?: 'JSONRPC' | 'HTTP+JSON'
  /** The X-Key header that it asks for, also for its card. */
  key?: string
  /** Says of each request whether it gets a 502. */
  isDown?(): boolean
}

/** An agent made with the A2A SDK. A task is always seen working before it reaches its state. */
export async function startA2aServer({ answer, version = '1.0', binding = 'JSONRPC', key, isDown }: A2aServerOptions) {
  const app = express()
  app.use((_request, response, next) => (isDown?.() ? response.sendStatus(502) : next()))
  const server = await listen(app)
  const url = `${server.origin}/billing`
  const received: { text: string; parts: Message['parts']; taskId: string; contextId: string }[] = []
  const cancelled: string[] = []
  const ends = new Map<string, () => void>()

  const said = (text: string | undefined) => text && { messageId: randomUUID(), role: 'ROLE_AGENT', parts: [{ text }] }
  const setState = (bus: ExecutionEventBus, ids: object, state: string, text?: string) =>
    bus.publish(
      AgentEvent.statusUpdate(
        TaskStatusUpdateEvent.fromJSON({ ...ids, status: { state: `TASK_STATE_${state}`, message: said(text) } }),
      ),
    )

  const executor: AgentExecutor = {
    async execute({ userMessage, taskId, contextId, task }, bus) {
      const ids = { taskId, contextId }
      const text = String(userMessage.parts[0]?.content?.value)
      received.push({ text, parts: userMessage.parts, ...ids })
      const { state, says, artifacts = [] } = answer(text, task !== undefined)
      if (!state) return bus.publish(AgentEvent.message(Message.fromJSON({ ...said(says), contextId })))
      bus.publish(
        AgentEvent.task(task ?? Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } })),
      )
      await new Promise((resolve) => setImmediate(resolve))
      for (const parts of artifacts) {
        bus.publish(
          AgentEvent.artifactUpdate(
            TaskArtifactUpdateEvent.fromJSON({ ...ids, artifact: { artifactId: randomUUID(), parts } }),
          ),
        )
      }
      setState(bus, ids, state, says)
      if (state === 'WORKING') await new Promise<void>((resolve) => ends.set(taskId, resolve))
    },
    async cancelTask(taskId, bus) {
      cancelled.push(taskId)
      setState(bus, { taskId, contextId: received.find((message) => message.taskId === taskId)?.contextId }, 'CANCELED')
      ends.get(taskId)?.()
    },
  }

  const about = {
    name: 'Billing Agent',
    description: 'Answers questions about invoices and refunds.',
    version: '2.1.0',
    provider: { organization: 'Example Finance', url: 'https://example.com' },
    capabilities: {},
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [{ id: 'refund', name: 'Refunds', description: 'Pays an invoice back.', tags: [] }],
  }
  const card = AgentCard.fromJSON({
    ...about,
    supportedInterfaces: [{ url, protocolBinding: binding, protocolVersion: version }],
  })
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor)
  const options = {
    requestHandler,
    userBuilder: UserBuilder.noAuthentication,
    legacyCompat: { enabled: version === '0.3' },
  }
  app.use((request, response, next) => (request.headers['x-key'] === key ? next() : void response.sendStatus(401)))
  // A 0.3 server has its card in the old shape, and here at the root of its host.
  if (version === '0.3') {
    app.get(
      `/${AGENT_CARD_PATH}`,
      (_request, response) =>
        void response.json({ ...about, url, protocolVersion: '0.3.0', preferredTransport: binding }),
    )
  } else {
    app.use(`/billing/${AGENT_CARD_PATH}`, agentCardHandler({ agentCardProvider: requestHandler }))
  }
  app.use('/billing', binding === 'JSONRPC' ? jsonRpcHandler(options) : restHandler(options))
  return { url, received, cancelled, close: server.close }
}

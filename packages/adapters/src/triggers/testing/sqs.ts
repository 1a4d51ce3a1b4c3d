import { randomUUID } from 'node:crypto'
import { CreateQueueCommand, SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs'
import { buildApp } from 'fauxqs'
import { openLine } from './line.ts'
import type { StandIn } from './stand-in.ts'

async function startFauxqs() {
  const app = buildApp({ logger: false })
  // It knows a queue only by the whole URL that it gave out, and Baton's leads through the line.
  app.addHook('preHandler', async ({ body }: { body: { QueueUrl?: string } }) => {
    body.QueueUrl &&= `http://sqs.us-east-1.localhost:${port}${new URL(body.QueueUrl).pathname}`
  })
  const port = Number(new URL(await app.listen({ port: 0, host: '127.0.0.1' })).port)
  return { port, stop: () => app.close() }
}

/** The SQS on TEST_SQS_PORT of 127.0.0.1, such as moto or ElasticMQ, or else fauxqs. */
export async function startSqs(): Promise<StandIn> {
  const own = process.env.TEST_SQS_PORT ? undefined : await startFauxqs()
  const port = own?.port ?? Number(process.env.TEST_SQS_PORT)
  const line = await openLine(port)
  const credentials = { accessKeyId: 'test', secretAccessKey: randomUUID() }
  const client = new SQSClient({ endpoint: `http://127.0.0.1:${port}`, region: 'us-east-1', credentials })
  const queue = { QueueName: `orders-${randomUUID()}`, Attributes: { VisibilityTimeout: '2' } }
  const { QueueUrl = '' } = await client.send(new CreateQueueCommand(queue))
  const send = async (body: object) =>
    void (await client.send(new SendMessageCommand({ QueueUrl, MessageBody: JSON.stringify(body) })))

  return {
    trigger: {
      kind: 'sqs',
      agent: 'desk',
      queueUrl: line.origin + new URL(QueueUrl).pathname,
      accessKeyId: credentials.accessKeyId,
      secretAccessKey: { secret: 'AWS_KEY' },
      task: '{{ event.body.text }}',
    },
    secrets: { AWS_KEY: credentials.secretAccessKey },
    line,
    emit: (text) => send({ text }),
    async emitTwice(text) {
      await Promise.all([
        line.loseAcknowledgements(text, (request) => request.includes('DeleteMessage')),
        send({ text }),
      ])
    },
    emitUnreadable: () => send({ other: 1 }),
    async close() {
      line.close()
      client.destroy()
      await own?.stop()
    },
  }
}

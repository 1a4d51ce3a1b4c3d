import {
  DeleteMessageCommand,
  GetQueueAttributesCommand,
  type Message,
  ReceiveMessageCommand,
  SQSClient,
  SQSServiceException,
} from '@aws-sdk/client-sqs'
import { BatonError, baseUrlOf, queueNameOf, regionOf, type SqsTrigger, settingText } from '@baton/spec'
import type { HttpRequest } from '@smithy/types'
import type { ToolUse } from '../../tools/tool-use.ts'
import { jsonOrText } from '../json-or-text.ts'
import { credential, serviceFetch } from '../service-fetch.ts'
import type { Arrival, TriggerAdapter } from '../trigger-adapter.ts'

/** The longest that SQS allows. */
const POLL_SECONDS = 20

// Its warning on Node 20 is about later releases than the one that is bundled.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'

function connect(trigger: SqsTrigger, use: ToolUse) {
  const QueueUrl = baseUrlOf(trigger.queueUrl)
  const endpoint = new URL(QueueUrl).origin
  const send = serviceFetch(use, POLL_SECONDS + 10)
  const client = new SQSClient({
    endpoint,
    region: regionOf(trigger),
    // Always given, so that the SDK never looks for the credentials of Baton's own machine.
    credentials: {
      accessKeyId: settingText(trigger.accessKeyId),
      secretAccessKey: credential(use, trigger.secretAccessKey, QueueUrl),
    },
    defaultsMode: 'standard',
    maxAttempts: 1,
    requestHandler: {
      async handle({ method, path, headers, body }: HttpRequest) {
        const response = await send(endpoint + path, { method, headers, body })
        const answer = new Uint8Array(await response.arrayBuffer())
        return {
          response: { statusCode: response.status, headers: Object.fromEntries(response.headers), body: answer },
        }
      },
    },
  })
  return { client, QueueUrl }
}

function explain(error: unknown): never {
  if (error instanceof SyntaxError)
    throw new BatonError('refused', "The answer is not from SQS. Check the queue's URL.")
  throw error instanceof SQSServiceException
    ? new BatonError(
        'refused',
        `SQS says ${error.name}: ${error.message.replace(/\.$/, '')}. Check the queue's URL, the key and its permissions.`,
      )
    : error
}

function readMessage({ MessageId: id = '', Body = '', MessageAttributes = {} }: Message): Arrival {
  const attributes = Object.entries(MessageAttributes).map(([name, { StringValue }]) => [name, StringValue])
  return { type: 'event', key: id, event: { body: jsonOrText(Body), attributes: Object.fromEntries(attributes), id } }
}

export const adapter: TriggerAdapter<SqsTrigger> = {
  async test(trigger, use) {
    const { client, QueueUrl } = connect(trigger, use)
    const asking = new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['ApproximateNumberOfMessages'] })
    const { Attributes } = await client.send(asking).catch(explain)
    return `Found the queue ${queueNameOf(trigger)}. Messages waiting: about ${Attributes?.ApproximateNumberOfMessages}.`
  },

  async listen(trigger, inlet, use) {
    const { client, QueueUrl } = connect(trigger, use)
    // The first wait is short, so that it is soon known whether the queue can be read.
    for (let WaitTimeSeconds = 1; ; WaitTimeSeconds = POLL_SECONDS) {
      const asking = { QueueUrl, WaitTimeSeconds, MaxNumberOfMessages: 10, MessageAttributeNames: ['All'] }
      const { Messages = [] } = await client.send(new ReceiveMessageCommand(asking)).catch(explain)
      await inlet.report()
      for (const message of Messages) {
        await inlet.accept(readMessage(message))
        await client.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle: message.ReceiptHandle })).catch(explain)
      }
    }
  },
}

import { once } from 'node:events'
import { BatonError, type KafkaTrigger, settingText } from '@baton/spec'
import type { Consumer, Message } from '@platformatic/kafka'
import { jsonOrText } from '../json-or-text.ts'
import type { Arrival, TriggerAdapter } from '../trigger-adapter.ts'
import { settleStarts } from './settle-starts.ts'
import { withConsumer } from './with-consumer.ts'

function readRecord({ topic, partition, offset, timestamp, key, value, headers }: Message): Arrival {
  // A topic that is made anew starts at the same offsets.
  const id = `${partition} ${offset} ${timestamp}`
  const fault = (what: string): Arrival => ({
    type: 'fault',
    key: id,
    reason: `The record at offset ${offset} of partition ${partition} ${what}`,
  })
  if (!value?.length) return fault('has no value.')
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(value)
  } catch {
    return fault('is not UTF-8 text.')
  }
  // The mark of a schema registry's encoding, whose short records may well be valid UTF-8.
  if (value[0] === 0) return fault('is binary, perhaps Avro or Protobuf. Baton reads JSON and text.')
  const event = {
    value: jsonOrText(text),
    key: key?.toString(),
    headers: Object.fromEntries([...headers].map(([name, content]) => [String(name), content?.toString()])),
    topic,
    partition,
    offset: String(offset),
    timestamp: new Date(Number(timestamp)).toJSON(),
  }
  return { type: 'event', key: id, event }
}

async function partitionsOf(consumer: Consumer, topic: string): Promise<number> {
  const { topics } = await consumer.metadata({ topics: [topic] }).catch((error: Error) => {
    const isUnknown = /^Unknown topic/.test(error.message)
    throw isUnknown ? new BatonError('refused', `Kafka has no topic "${topic}". Create it, or check its name.`) : error
  })
  return topics.get(topic)?.partitionsCount ?? 0
}

export const adapter: TriggerAdapter<KafkaTrigger> = {
  async test(trigger, use) {
    const topic = settingText(trigger.topic)
    const count = await withConsumer(trigger, use, (consumer) => partitionsOf(consumer, topic))
    return `Found the topic ${topic}, with ${count === 1 ? 'one partition' : `${count} partitions`}.`
  },

  listen: (trigger, inlet, use) =>
    withConsumer(trigger, use, async (consumer) => {
      const topic = settingText(trigger.topic)
      await partitionsOf(consumer, topic)
      const records = await consumer.consume({
        topics: [topic],
        mode: 'committed',
        fallbackMode: trigger.from ?? 'latest',
        autocommit: false,
        maxWaitTime: 1_000,
        maxBytes: 2 ** 20,
        highWaterMark: 100,
      })
      // The loop below is told of a failure, but one may come before it has begun.
      records.on('error', () => {})
      await once(records, 'offsets')
      await settleStarts(consumer, topic, records, inlet)
      await inlet.report()
      for await (const record of records) {
        await inlet.accept(readRecord(record))
        await record.commit()
      }
    }),
}

import type { Consumer, MessagesStream } from '@platformatic/kafka'
import type { Inlet } from '../trigger-adapter.ts'

const EARLIEST = -2n

/**
 * Commits where each partition starts, before any is read. One with no commit would skip what comes while Baton is down, and
 * one whose commit is no longer in its log would fail for ever.
 */
export async function settleStarts(
  consumer: Consumer,
  topic: string,
  { offsetsToFetch }: MessagesStream<Buffer, Buffer, Buffer, Buffer>,
  inlet: Inlet,
): Promise<void> {
  const assignments = consumer.assignments ?? []
  const committed = (await consumer.listCommittedOffsets({ topics: assignments })).get(topic) ?? []
  const firsts = (await consumer.listOffsets({ topics: [topic], timestamp: EARLIEST })).get(topic) ?? []
  const offsets = []
  for (const partition of assignments.flatMap(({ partitions }) => partitions)) {
    const place = `${topic}:${partition}`
    const first = firsts[partition] ?? 0n
    const start = offsetsToFetch.get(place) ?? first
    if (start < first) {
      const reason = `Kafka no longer has the records ${start} to ${first - 1n} of partition ${partition}. Baton goes on with the oldest that it has.`
      await inlet.accept({ type: 'fault', key: `expired ${partition} ${start}`, reason })
    }
    const offset = start < first ? first : start
    offsetsToFetch.set(place, offset)
    if (offset !== committed[partition]) offsets.push({ topic, partition, offset, leaderEpoch: -1 })
  }
  if (offsets.length > 0) await consumer.commit({ offsets })
}

import { execFile, spawn } from 'node:child_process'
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Admin, Producer } from '@platformatic/kafka'
import { listen } from '../../testing/listen.ts'
import { openLine } from './line.ts'
import type { StandIn } from './stand-in.ts'

const OFFSET_COMMIT = 8

/** A chunk may hold several requests, such as a heartbeat and then a commit. Each starts with its length and its kind. */
function hasCommit(chunk: Buffer): boolean {
  for (let at = 0; at + 6 <= chunk.length; at += 4 + chunk.readUInt32BE(at)) {
    if (chunk.readInt16BE(at + 4) === OFFSET_COMMIT) return true
  }
  return false
}

export const hasKafka = (): boolean => Boolean(process.env.TEST_KAFKA_LIBS)

async function freePorts(count: number): Promise<number[]> {
  const servers = await Promise.all(Array.from({ length: count }, () => listen(() => {})))
  await Promise.all(servers.map(({ close }) => close()))
  return servers.map(({ origin }) => Number(new URL(origin).port))
}

/** Starts Apache Kafka from the jars in TEST_KAFKA_LIBS, and returns the function that removes it. */
async function startBroker(settings: string): Promise<() => Promise<void>> {
  const folder = mkdtempSync(join(tmpdir(), 'baton-kafka-'))
  const file = join(folder, 'server.properties')
  writeFileSync(file, `${settings}\nlog.dirs=${join(folder, 'logs')}\n`)
  const java = [
    '-Xmx400m',
    '-XX:TieredStopAtLevel=1',
    '-XX:+UseSerialGC',
    '-cp',
    join(process.env.TEST_KAFKA_LIBS ?? '', '*'),
  ]
  const clusterId = `A${randomBytes(16).toString('base64url').slice(1)}`
  await promisify(execFile)('java', [...java, 'kafka.tools.StorageTool', 'format', '-t', clusterId, '-c', file])
  const broker = spawn('java', [...java, 'kafka.Kafka', file], { stdio: 'ignore' })
  process.once('exit', () => broker.kill('SIGKILL'))
  const exited = once(broker, 'exit')
  return async () => {
    broker.kill('SIGKILL')
    await exited
    rmSync(folder, { recursive: true })
  }
}

/** A real broker. Baton signs in to it through the line, and the producer has a listener of its own. */
export async function startKafka(): Promise<StandIn> {
  const [ownPort, batonPort = 0, controllerPort] = await freePorts(3)
  const line = await openLine(batonPort)
  const password = randomUUID()
  const removeBroker = await startBroker(`
    node.id=1
    process.roles=broker,controller
    controller.quorum.voters=1@127.0.0.1:${controllerPort}
    controller.listener.names=CONTROLLER
    inter.broker.listener.name=OWN
    listeners=OWN://127.0.0.1:${ownPort},BATON://127.0.0.1:${batonPort},CONTROLLER://127.0.0.1:${controllerPort}
    advertised.listeners=OWN://127.0.0.1:${ownPort},BATON://127.0.0.1:${line.port}
    listener.security.protocol.map=OWN:PLAINTEXT,BATON:SASL_PLAINTEXT,CONTROLLER:PLAINTEXT
    sasl.enabled.mechanisms=PLAIN
    listener.name.baton.plain.sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required user_baton="${password}";
    num.partitions=2
    offsets.topic.num.partitions=1
    offsets.topic.replication.factor=1
    group.initial.rebalance.delay.ms=0
    log.cleaner.dedupe.buffer.size=2097152`)

  const bootstrapBrokers = [`127.0.0.1:${ownPort}`]
  const producer = new Producer({
    clientId: 'test',
    bootstrapBrokers,
    autocreateTopics: true,
    retries: 200,
    retryDelay: 300,
  })
  let count = 0
  async function send(value: Buffer): Promise<void> {
    await producer.send({ messages: [{ topic: 'orders', value, partition: count++ % 2 }] })
  }
  const emit = (text: string) => send(Buffer.from(JSON.stringify({ text })))
  async function close(): Promise<void> {
    await producer.close()
    line.close()
    await removeBroker()
  }
  await emit('From before the trigger').catch((error) => close().then(() => Promise.reject(error)))

  return {
    trigger: {
      kind: 'kafka',
      agent: 'desk',
      brokers: `127.0.0.1:${line.port}`,
      topic: 'orders',
      username: 'baton',
      password: { secret: 'KAFKA' },
      task: '{{ event.value.text }}',
    },
    secrets: { KAFKA: password },
    checks: 'KAFKA',
    line,
    emit,
    async emitTwice(text) {
      await Promise.all([line.loseAcknowledgements(text, hasCommit), emit(text)])
    },
    emitUnreadable: () => send(Buffer.from([0xff, 0xfe, 1])),
    async expire() {
      for (const text of ['Lost', 'Lost']) await emit(text)
      const admin = new Admin({ clientId: 'test', bootstrapBrokers })
      const partitions = [0, 1].map((partition) => ({ partition, offset: -1n }))
      await admin.deleteRecords({ topics: [{ name: 'orders', partitions }] }).finally(() => admin.close())
    },
    close,
  }
}

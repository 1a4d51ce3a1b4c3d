import { isIP, type Socket } from 'node:net'
import { connect as connectTls } from 'node:tls'
import { BatonError, brokersOf, type KafkaTrigger, settingText } from '@baton/spec'
import { Consumer } from '@platformatic/kafka'
import { networkReason, rootCause } from '../../outbound/network-reason.ts'
import type { ToolUse } from '../../tools/tool-use.ts'
import { untilAborted } from '../../until-aborted.ts'

/** How long a consumer gets to leave its group, which spares the next one a wait for its session to end. */
const LEAVE_MS = 3_000

function explain(trigger: KafkaTrigger, error: unknown): unknown {
  const cause = rootCause(error)
  if (cause instanceof BatonError) return cause
  if (/authentication failed/i.test(String(cause))) {
    return new BatonError(
      'refused',
      'Kafka refused to sign in. Check the username, the password and the SASL mechanism.',
    )
  }
  const reason = networkReason(cause).reason.replace(/\.$/, '')
  // A broker says nothing to a client that lacks the TLS or the sign-in that it expects.
  const remedy = /closed/.test(reason) ? ' If it is running, check the settings under Security.' : ''
  return new BatonError('unreachable', `Kafka at ${brokersOf(trigger).join(', ')} failed: ${reason}.${remedy}`)
}

/** Runs `work` with a consumer that is closed when it ends, fails, or `use.signal` aborts. */
export async function withConsumer<T>(trigger: KafkaTrigger, use: ToolUse, work: (consumer: Consumer) => Promise<T>) {
  const { tls, caCertificate, mechanism = 'PLAIN', username, password } = trigger
  const bootstrapBrokers = brokersOf(trigger)
  const reveal = (hostname: string, port: unknown) =>
    password && use.secrets.reveal(password, { hostname, port: `${port}` })
  const [firstHost = '', firstPort] = bootstrapBrokers[0]?.split(':') ?? []
  const secret = reveal(firstHost, firstPort)
  const sockets = new Set<Socket>()
  const ended = new AbortController()

  /** A cluster names its own brokers, so each is held to the address rules and to the password's hosts. */
  function createSocket(host: string, port: number): Socket {
    const socket = use.environment.outbound.socket()
    try {
      ended.signal.throwIfAborted()
      reveal(host, port)
    } catch (error) {
      return socket.destroy(error as Error)
    }
    socket.connect(port, host)
    const servername = isIP(host) ? undefined : host
    const ca = settingText(caCertificate) || undefined
    const opened = tls && !socket.destroyed ? connectTls({ socket, host, servername, ca }) : socket
    sockets.add(opened)
    return opened.once('close', () => sockets.delete(opened)).setTimeout(10_000)
  }

  const consumer = new Consumer({
    clientId: 'baton',
    groupId: settingText(trigger.groupId) || `baton-${use.scope.projectId}-${settingText(trigger.topic)}`,
    bootstrapBrokers,
    createSocket,
    tls: tls ? {} : undefined,
    sasl: secret ? { mechanism, username: settingText(username), password: secret } : undefined,
    // Baton starts it again by itself, and meanwhile shows why it failed.
    retries: 2,
    retryDelay: 250,
    sessionTimeout: 10_000,
    rebalanceTimeout: 15_000,
  })
  const failed = new Promise<never>((_, reject) => consumer.on('error', reject))
  try {
    return await untilAborted(Promise.race([work(consumer), failed]), use.signal)
  } catch (error) {
    throw explain(trigger, error)
  } finally {
    await untilAborted(new Promise((done) => consumer.close(true, done)), AbortSignal.timeout(LEAVE_MS)).catch(() => {})
    ended.abort()
    for (const socket of sockets) socket.destroy()
  }
}

import { randomUUID } from 'node:crypto'
import { text } from 'node:stream/consumers'
import faye from 'faye'
import { listen } from '../../testing/listen.ts'
import { openLine } from './line.ts'
import type { StandIn } from './stand-in.ts'

const CHANNEL = '/event/Refund__e'
const COOKIE = 'sfdc-stream=s1'

/** Faye's Bayeux server, with Salesforce's sign-in, cookie and replay. */
export async function startSalesforce(): Promise<StandIn> {
  const [clientSecret, token] = [randomUUID(), randomUUID()]
  const bayeux = new faye.NodeAdapter({ mount: '/cometd', timeout: 20 })
  const publish = async (data: object) => bayeux.getClient().publish(CHANNEL, data)
  let count = 0
  const eventOf = (payload: object, at = new Date()) => ({
    event: { replayId: ++count * 10, EventUuid: randomUUID() },
    payload: { CreatedDate: at.toISOString(), ...payload },
  })
  let retained = [eventOf({ Text__c: 'From before the trigger' }, new Date(0))]
  let asked = -1

  bayeux.addExtension({
    incoming(message, request, next) {
      if (!request) return next(message)
      if (request.headers.authorization !== `Bearer ${token}`) message.error = '401::Authentication invalid'
      if (message.channel !== '/meta/handshake' && request.headers.cookie !== COOKIE) message.error = '403::No cookie'
      if (message.channel === '/meta/subscribe') {
        asked = message.ext?.replay?.[CHANNEL] ?? -1
        const isKnown = asked < 0 || retained.some(({ event }) => event.replayId === asked)
        if (!isKnown) message.error = `400::The replayId {${asked}} you provided was invalid.`
      }
      next(message)
    },
  })
  bayeux.on('subscribe', () => {
    for (const data of retained) if (asked !== -1 && data.event.replayId > asked) void publish(data)
  })

  const server = await listen(async (request, response) => {
    response.setHeader('set-cookie', `${COOKIE}; path=/`)
    if (request.url !== '/services/oauth2/token') return bayeux.handle(request, response)
    const isValid = new URLSearchParams(await text(request)).get('client_secret') === clientSecret
    response.writeHead(isValid ? 200 : 400)
    response.end(
      JSON.stringify(isValid ? { access_token: token } : { error_description: 'invalid client credentials' }),
    )
  })
  const line = await openLine(Number(new URL(server.origin).port))

  async function send(payload: object, times = 1): Promise<void> {
    const data = eventOf(payload)
    retained.push(data)
    for (let time = 0; time < times; time++) await publish(data)
  }

  return {
    trigger: {
      kind: 'salesforce',
      agent: 'desk',
      url: line.origin,
      clientId: 'key',
      clientSecret: { secret: 'SALESFORCE' },
      channel: CHANNEL,
      task: '{{ event.payload.Text__c }}',
    },
    secrets: { SALESFORCE: clientSecret },
    checks: 'SALESFORCE',
    line,
    emit: (Text__c) => send({ Text__c }),
    emitTwice: (Text__c) => send({ Text__c }, 2),
    emitUnreadable: () => send({}),
    async expire() {
      retained = []
    },
    async close() {
      bayeux.getClient().disconnect()
      bayeux.close()
      await server.close().then(line.close)
    },
  }
}

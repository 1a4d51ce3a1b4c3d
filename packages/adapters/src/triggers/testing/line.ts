import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

export type Line = Awaited<ReturnType<typeof openLine>>

/** A TCP relay to a local port, which a test can cut. */
export async function openLine(targetPort: number) {
  const sockets = new Set<Socket>()
  const asking = new Set<Socket>()
  let isDown = false
  let toLose: ((request: Buffer) => boolean) | undefined
  let heard = ''

  const server = createServer({ noDelay: true }, (near) => {
    if (isDown) return void near.resetAndDestroy()
    const far = connect({ port: targetPort, host: '127.0.0.1', noDelay: true })
    for (const [one, other] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(one)
      one.on('error', () => {}).on('close', () => sockets.delete(one) && other.destroySoon())
    }
    near.on('close', () => asking.delete(near))
    near.on('data', (chunk) => {
      asking.add(near)
      if (toLose?.(chunk)) cut()
      else far.write(chunk)
    })
    far.on('data', (chunk) => {
      asking.delete(near)
      heard += chunk
      near.write(chunk)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo

  function cut(): void {
    for (const socket of sockets) socket.destroy()
  }

  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    /** A listener nearly always has a poll open. */
    unanswered: () => asking.size,
    setDown(down: boolean): void {
      isDown = down
      if (down) cut()
    },
    /** Loses the acknowledgements of `text`, until the service has sent it twice. */
    async loseAcknowledgements(text: string, isAcknowledgement: (request: Buffer) => boolean): Promise<void> {
      const timesHeard = () => heard.split(text).length - 1
      toLose = (request) => timesHeard() === 1 && isAcknowledgement(request)
      while (timesHeard() < 2) await sleep(50)
      toLose = undefined
    },
    close(): void {
      server.close()
      cut()
    },
  }
}

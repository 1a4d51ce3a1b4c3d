// The model server, in a process of its own so that its work is not counted on either side.
import { setTimeout as sleep } from 'node:timers/promises'
import { calling, delegate, supportDesk } from '../apps/server/src/testing/scripts.ts'
import { startScriptedModelServer } from '../packages/adapters/src/testing/scripted-model-server.ts'

const delayMs = Number(process.argv[2] ?? 0)

// The message of these two is a number: how many calls to make in turn, and how many at once.
const script = supportDesk({
  Looper: ({ body: { messages } }) =>
    (messages.length - 2) / 2 < Number(messages[1]?.content)
      ? calling(['calculate', { expression: '6 * 7' }])
      : 'Done.',
  Spreader: ({ lastMessage: { role, content } }) =>
    role === 'tool'
      ? 'Done.'
      : delegate(...Array.from({ length: Number(content) }, (): [string, string] => ['ask', '24'])),
})

const server = await startScriptedModelServer(async (request) => {
  server.requests.length = 0
  if (delayMs) await sleep(delayMs)
  return script(request)
})
process.send?.(server.url)
process.on('disconnect', () => process.exit())

// The model server, in a process of its own so that its work is not counted on either side.
import { supportDesk } from '../apps/server/src/testing/scripts.ts'
import { startScriptedModelServer } from '../packages/adapters/src/testing/scripted-model-server.ts'

const script = supportDesk()
const server = await startScriptedModelServer((request) => {
  server.requests.length = 0
  return script(request)
})
process.send?.(server.url)
process.on('disconnect', () => process.exit())

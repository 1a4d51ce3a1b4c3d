import type { ChildProcess } from 'node:child_process'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { sealText, unsealText } from '../../sealed-numbers.ts'

interface Internals {
  _process?: ChildProcess
  _readBuffer: { _buffer?: Buffer; readMessage(): unknown }
}

/** The SDK's transport, with numbers sealed. It has no hook for its text, so this reaches into it. */
export class SealingStdioTransport extends StdioClientTransport {
  override async start(): Promise<void> {
    const internals = this as unknown as Internals
    const reader = internals._readBuffer
    const read = reader.readMessage.bind(reader)
    reader.readMessage = () => {
      const end = reader._buffer?.indexOf('\n') ?? -1
      if (!reader._buffer || end < 0) return null
      const rest = reader._buffer.subarray(end + 1)
      reader._buffer = Buffer.from(sealText(reader._buffer.toString('utf8', 0, end + 1)))
      try {
        return read()
      } finally {
        reader._buffer = rest
      }
    }
    await super.start()
    const stdin = internals._process?.stdin
    const write = stdin?.write.bind(stdin)
    if (stdin && write) stdin.write = (json: string) => write(unsealText(json))
  }
}

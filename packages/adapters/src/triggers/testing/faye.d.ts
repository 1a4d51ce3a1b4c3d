declare module 'faye' {
  import type { IncomingMessage, ServerResponse } from 'node:http'

  export interface Message {
    channel: string
    error?: string
    ext?: { replay?: Record<string, number> }
  }

  class NodeAdapter {
    constructor(options: { mount: string; timeout: number })
    addExtension(extension: {
      incoming(message: Message, request: IncomingMessage | null, next: (message: Message) => void): void
    }): void
    getClient(): { publish(channel: string, data: object): PromiseLike<void>; disconnect(): void }
    handle(request: IncomingMessage, response: ServerResponse): void
    on(event: 'subscribe', listener: () => void): void
    close(): void
  }

  const faye: { NodeAdapter: typeof NodeAdapter }
  export default faye
}

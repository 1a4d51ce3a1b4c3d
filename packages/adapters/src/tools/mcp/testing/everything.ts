import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

const fileOf = (path: string) =>
  createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-everything/dist/${path}`)

/** The protocol's reference server, as an entry of `mcpServers`. */
export const EVERYTHING = { command: process.execPath, args: [fileOf('index.js'), 'stdio'] }

/** The same over HTTP. Its own launcher would listen on every interface. */
export async function serveEverything() {
  const { serveMcp } = await import('./serve-mcp.ts')
  const { createServer } = await import(pathToFileURL(fileOf('server/index.js')).href)
  return serveMcp(() => createServer().server)
}

import type { HttpConnection, HttpOperation } from './connection-schema.ts'
import { httpArguments } from './http-arguments.ts'

/** The arguments in whose place a call sends the connection's sign-in or a fixed header, whatever a model writes. */
export function suppliedArguments({ auth, headers }: HttpConnection, operation: HttpOperation): string[] {
  const fixed = Object.keys({ ...headers, ...operation.headers })
  const queryKey = auth?.kind === 'apiKey' && auth.in === 'query' ? auth.name : undefined
  if (auth?.kind === 'apiKey' && auth.in !== 'query') fixed.push(auth.name ?? DEFAULT_KEY_NAME)
  if (auth && auth.kind !== 'apiKey' && auth.kind !== 'none') fixed.push('authorization')
  const isFixed = (name: string) => fixed.some((header) => header.toLowerCase() === name.toLowerCase())
  return httpArguments(operation)
    .filter(({ place, name }) => (place === 'header' ? isFixed(name) : place === 'query' && name === queryKey))
    .map(({ argument }) => argument)
}

export const DEFAULT_KEY_NAME = 'X-API-Key'

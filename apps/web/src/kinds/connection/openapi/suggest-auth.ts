import type { ConnectionAuth } from '@baton/spec'
import { asList, asNode, asText, type Node, type Resolve } from './references.ts'

function authOf(scheme: Node, scopes: string[], absolute: (url: unknown) => string): ConnectionAuth | undefined {
  const { type, flows } = scheme
  if (type === 'http') return asText(scheme.scheme)?.toLowerCase() === 'basic' ? { kind: 'basic' } : { kind: 'bearer' }
  if (type === 'apiKey' && scheme.in !== 'cookie') {
    return { kind: 'apiKey', ...(scheme.in === 'query' && { in: 'query' }), name: asText(scheme.name) }
  }
  const grant = (['clientCredentials', 'authorizationCode'] as const).find((name) => asNode(flows)[name])
  if (!grant) return type === 'oauth2' || type === 'openIdConnect' ? { kind: 'bearer' } : undefined
  const { tokenUrl, authorizationUrl } = asNode(asNode(flows)[grant])
  return {
    kind: 'oauth',
    oauth: {
      grant,
      tokenUrl: absolute(tokenUrl),
      ...(grant === 'authorizationCode' && { authorizeUrl: absolute(authorizationUrl) }),
      clientId: '',
      ...(scopes.length > 0 && { scopes }),
    },
  }
}

/** The sign-in that a description asks for, less its secrets: the one for all operations, else the first that it has. */
export function suggestAuth(document: Node, resolve: Resolve, absolute: (url: unknown) => string) {
  const schemes = asNode(asNode(document.components).securitySchemes)
  const wanted = asNode(asList(document.security)[0])
  for (const name of [...Object.keys(wanted), ...Object.keys(schemes)]) {
    try {
      const auth = authOf(resolve(schemes[name]), asList(wanted[name]).map(String), absolute)
      if (auth) return auth
    } catch {
      // It is only a suggestion, and the form asks anyway.
    }
  }
  return undefined
}

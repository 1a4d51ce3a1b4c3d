import { BatonError } from '@baton/spec'
import { isLoopbackHost } from './host-kinds.ts'
import { readNoProxy } from './no-proxy.ts'

export interface HttpProxy {
  /** As the operator spelled it, such as `https_proxy`. */
  variable: string
  /** Without the credentials, so that it can be shown. */
  url: URL
  /** `user:password`, decoded. */
  credentials: string | undefined
}

/** The proxy for a URL, if it has one. `isLoopback` is for a caller that knows where the URL's name leads. */
export type ProxyFor = (target: URL, isLoopback?: boolean) => HttpProxy | undefined

/** As in curl, the lower-case name wins. */
function readVariable(env: NodeJS.ProcessEnv, name: string) {
  for (const variable of [name.toLowerCase(), name]) {
    const text = env[variable]?.trim()
    if (text) return { variable, text }
  }
  return undefined
}

function readProxy(env: NodeJS.ProcessEnv, name: string): HttpProxy | undefined {
  const found = readVariable(env, name)
  if (!found) return undefined
  const { variable, text } = found
  // The value is never quoted: in one that cannot be read, any part may be the password.
  const wrong = (fault: string) =>
    new BatonError(
      'wrong-call',
      `${variable} ${fault}. Write it as http://proxy.example.com:3128 or http://user:password@proxy.example.com:3128, and percent-encode any of / ? # % in the password.`,
    )
  const url = URL.parse(/^[a-z][a-z\d]*:\/\//i.test(text) ? text : `http://${text}`)
  if (url && !/^https?:$/.test(url.protocol)) throw wrong('must name an http or https proxy, not SOCKS or another kind')
  if (url?.pathname !== '/' || url.search || url.hash) throw wrong("is not a proxy's address")
  try {
    const credentials = url.username || url.password ? decodeURIComponent(`${url.username}:${url.password}`) : undefined
    return { variable, url: new URL(url.origin), credentials }
  } catch {
    throw wrong('has a stray % in its user name or password')
  }
}

/** Reads `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Undefined if they name no proxy. Throws if one is malformed. */
export function proxySettings(env: NodeJS.ProcessEnv): ProxyFor | undefined {
  const [https, http] = [readProxy(env, 'HTTPS_PROXY'), readProxy(env, 'HTTP_PROXY')]
  if (!https && !http) return undefined
  const exceptions = readVariable(env, 'NO_PROXY')
  const isExcepted = exceptions && readNoProxy(exceptions.text, exceptions.variable)
  return (target, isLoopback = isLoopbackHost(target.hostname)) => {
    const proxy = target.protocol === 'https:' ? https : http
    if (!proxy || isExcepted?.(target)) return undefined
    // A proxy on another machine would reach its own loopback, not ours.
    return isLoopback && !isLoopbackHost(proxy.url.hostname) ? undefined : proxy
  }
}

/** The proxy's URL with its credentials, for a library that takes no other form. Never show it. */
export function urlWithCredentials({ url, credentials }: HttpProxy): URL {
  const [user = '', ...password] = credentials?.split(':') ?? []
  return Object.assign(new URL(url), {
    username: encodeURIComponent(user),
    password: encodeURIComponent(password.join(':')),
  })
}

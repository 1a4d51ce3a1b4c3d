/** @typedef {Iterable<[string, unknown]> | Record<string, unknown>} Pairs */

/**
 * Runs inside QuickJS, from its own source text, so it can refer to nothing outside itself. It adds the globals that
 * users expect of a browser, and returns the function that calls their code.
 * @param {import('./sandbox-messages.ts').Host} host
 */
export function installGlobals(host) {
  const { parse, stringify } = JSON
  const ask = (/** @type {string} */ service, /** @type {unknown} */ input) =>
    parse(String(host(service, stringify(input))))
  const pairsOf = (/** @type {Pairs} */ pairs) => (Symbol.iterator in pairs ? [...pairs] : Object.entries(pairs))

  /** What URLSearchParams and Headers have in common. */
  class PairList {
    /** @type {[string, string][]} */
    pairs = []
    changed() {}
    nameOf = (/** @type {string} */ name) => String(name)
    textOf = (/** @type {unknown} */ value) => String(value)
    append(/** @type {string} */ name, /** @type {unknown} */ value) {
      this.pairs.push([this.nameOf(name), this.textOf(value)])
      this.changed()
    }
    delete(/** @type {string} */ name) {
      this.pairs = this.pairs.filter(([key]) => key !== this.nameOf(name))
      this.changed()
    }
    set(/** @type {string} */ name, /** @type {unknown} */ value) {
      this.delete(name)
      this.append(name, value)
    }
    getAll = (/** @type {string} */ name) =>
      this.pairs.flatMap(([key, value]) => (key === this.nameOf(name) ? value : []))
    get = (/** @type {string} */ name) => this.getAll(name)[0] ?? null
    has = (/** @type {string} */ name) => this.get(name) !== null
    entries = () => this.pairs.values()
    keys = () => this.pairs.map(([key]) => key).values()
    values = () => this.pairs.map(([, value]) => value).values()
    forEach(/** @type {(value: string, name: string) => void} */ visit) {
      for (const [name, value] of this.pairs) visit(value, name)
    }
    [Symbol.iterator]() {
      return this.entries()
    }
  }

  class URLSearchParams extends PairList {
    constructor(/** @type {string | Pairs} */ init = '') {
      super()
      for (const [name, value] of typeof init === 'string' ? ask('parseQuery', init) : pairsOf(init))
        this.append(name, value)
    }
    /** @override */
    toString() {
      return ask('writeQuery', this.pairs)
    }
  }

  class Headers extends PairList {
    constructor(/** @type {Pairs} */ init = []) {
      super()
      this.nameOf = (/** @type {string} */ name) => name.toLowerCase()
      // A record names a secret, and stays as it is.
      this.textOf = (/** @type {unknown} */ value) =>
        value && typeof value === 'object' ? /** @type {never} */ (value) : String(value)
      for (const [name, value] of pairsOf(init)) this.append(name, value)
    }
    /** @override */
    append(/** @type {string} */ name, /** @type {unknown} */ value) {
      const pair = this.pairs.find(([key]) => key === this.nameOf(name))
      if (!pair || pair[0] === 'set-cookie') return super.append(name, value)
      const values = [pair[1], this.textOf(value)]
      if (values.some((text) => typeof text !== 'string'))
        throw new TypeError(`A secret must be the only value of ${name}.`)
      pair[1] = values.join(', ')
    }
  }

  class URL {
    searchParams = new URLSearchParams()
    #parts
    constructor(/** @type {unknown} */ href, /** @type {unknown} */ base) {
      this.#parts = ask('urlParts', { href: String(href), base: base && String(base) })
      const change = (/** @type {object} */ set) => {
        this.#parts = ask('urlParts', { href: this.#parts.href, set })
        this.searchParams.pairs = ask('parseQuery', this.#parts.search)
      }
      for (const key of Object.keys(this.#parts)) {
        Object.defineProperty(this, key, {
          get: () => this.#parts[key],
          set: (value) => change({ [key]: String(value) }),
        })
      }
      change({})
      this.searchParams.changed = () => change({ search: String(this.searchParams) })
    }
    toString = () => this.#parts.href
    toJSON = this.toString
  }

  /**
   * @param {string} service
   * @param {unknown} input
   */
  async function request(service, input) {
    // Made before the wait, so that its stack has the user's line.
    const failure = new TypeError('')
    const { response, error } = parse(await host(service, stringify(input)))
    if (error !== undefined) throw Object.assign(failure, { message: error })
    return response
  }

  /** One of the agent's files. Its bytes stay outside until they are asked for. */
  class StoredFile {
    name = ''
    text = () => request('files', { does: 'text', name: this.name })
    async bytes() {
      const binary = ask('atob', await request('files', { does: 'bytes', name: this.name }))
      const bytes = new Uint8Array(binary.length)
      for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
      return bytes
    }
  }

  function asBase64(/** @type {Uint8Array} */ bytes) {
    const pieces = []
    // A multiple of three, so that the pieces can be joined.
    for (let start = 0; start < bytes.length; start += 6_000)
      pieces.push(ask('btoa', String.fromCharCode(...bytes.subarray(start, start + 6_000))))
    return pieces.join('')
  }

  const files = {
    get: async (/** @type {unknown} */ name) =>
      Object.assign(new StoredFile(), await request('files', { does: 'get', name })),
    create: (/** @type {unknown} */ name, /** @type {unknown} */ content) =>
      request('files', {
        does: 'create',
        name,
        ...(content instanceof Uint8Array ? { base64: asBase64(content) } : { content }),
      }),
  }

  class FormData extends PairList {
    constructor() {
      super()
      this.textOf = (/** @type {unknown} */ value) =>
        value instanceof StoredFile ? /** @type {never} */ ({ file: value.name }) : String(value)
    }
  }

  function sendable(/** @type {unknown} */ body) {
    if (body instanceof StoredFile) return { file: body.name }
    if (body instanceof FormData) return body.pairs
    if (body == null || typeof body === 'string' || body instanceof URLSearchParams) return body?.toString()
    throw new TypeError('A body must be text, URLSearchParams, FormData or a file. For JSON, use JSON.stringify().')
  }

  /**
   * @param {unknown} url
   * @param {{ method?: string, headers?: Pairs, body?: unknown }} [init]
   */
  async function fetch(url, { method, headers: written = {}, body } = {}) {
    const isForm = body instanceof URLSearchParams
    const headers = {
      ...(isForm && { 'content-type': 'application/x-www-form-urlencoded' }),
      ...Object.fromEntries(new Headers(written)),
    }
    const response = await request('fetch', { url: String(url), method, headers, body: sendable(body) })
    return {
      ...response,
      ok: response.status >= 200 && response.status < 300,
      headers: new Headers(response.headers),
      text: async () => response.text,
      json: async () => parse(response.text),
    }
  }

  function show(/** @type {unknown} */ value) {
    try {
      return typeof value === 'object' && !(value instanceof Error) ? stringify(value) : String(value)
    } catch {
      return String(value)
    }
  }

  const logAt =
    (/** @type {string} */ level) =>
    (/** @type {unknown[]} */ ...values) => {
      const line = /tool\.ts:(\d+)/.exec(new Error().stack ?? '')?.[1]
      host(
        'log',
        stringify({ level, text: `${line ? `Line ${line}: ` : ''}${values.map(show).join(' ')}`.slice(0, 10_000) }),
      )
    }

  const timers = new Set()
  let lastTimer = 0

  Object.assign(globalThis, {
    URL,
    URLSearchParams,
    Headers,
    FormData,
    fetch,
    console: {
      log: logAt('info'),
      info: logAt('info'),
      debug: logAt('info'),
      warn: logAt('warn'),
      error: logAt('error'),
    },
    btoa: (/** @type {unknown} */ text) => ask('btoa', String(text)),
    atob: (/** @type {unknown} */ text) => ask('atob', String(text)),
    crypto: { randomUUID: () => ask('randomUUID', null) },
    clearTimeout: (/** @type {number} */ id) => timers.delete(id),
    setTimeout(/** @type {Function} */ callback, ms = 0, /** @type {unknown[]} */ ...args) {
      const id = ++lastTimer
      timers.add(id)
      Promise.resolve(host('sleep', String(ms)))
        .then(() => timers.delete(id) && callback(...args))
        .catch(logAt('error'))
      return id
    },
  })

  return async (/** @type {{ default?: unknown }} */ exports, /** @type {string} */ inputJson) => {
    if (typeof exports.default !== 'function') {
      throw new TypeError('The code must export its function: export default async function (args) { … }')
    }
    const { args, context } = parse(inputJson)
    return stringify({ output: await exports.default(args, { context, fetch, files }), context })
  }
}

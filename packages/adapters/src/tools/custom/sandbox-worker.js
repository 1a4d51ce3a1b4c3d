// JavaScript, because Node 20 starts a thread only from that, and the tests run from source.
import { randomUUID } from 'node:crypto'
import { parentPort } from 'node:worker_threads'
import variant from '@jitl/quickjs-singlefile-mjs-release-sync'
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core'
import { transform } from 'sucrase'
import { localize } from './localize.js'
import { installGlobals } from './sandbox-globals.js'
import { installLocales } from './sandbox-locales.js'
import { installNumbers, markLongNumbers } from './sandbox-numbers.js'

/** @import { QuickJSHandle } from 'quickjs-emscripten-core' */
/** @import { FromSandbox, ToSandbox } from './sandbox-messages.ts' */

// Node has this global, but only the browser's types declare it.
const { Memory } = Reflect.get(globalThis, 'WebAssembly')

const FILE = 'tool.ts'
const MEMORY_MB = 64
const PAGES_PER_MB = 16
const STACK_BYTES = 512 * 1024
/** A result of 5 MB and a context of 1 MB. */
const MAX_MESSAGE_CHARS = 6 * 1024 * 1024
/** More than is kept, and few enough that a loop which prints cannot flood the server's thread. */
const MAX_MESSAGES = 1_000

const ENDS_EARLY = 'Unexpected end of the code. A closing }, ) or ] may be missing'

const send = (/** @type {FromSandbox} */ message) => parentPort?.postMessage(message)

/** @type {Map<number, (resultJson: string) => void>} */
const requests = new Map()
let lastRequestId = 0

/** @param {{ href: string, base?: string, set?: object }} input */
function urlParts({ href, base, set }) {
  const url = Object.assign(new URL(href, base), set)
  const { origin, protocol, username, password, host, hostname, port, pathname, search, hash } = url
  return { href: url.href, origin, protocol, username, password, host, hostname, port, pathname, search, hash }
}

/** What the sandbox's globals need of the host, each from JSON to JSON. @type {Map<string, Function>} */
const SERVICES = new Map(
  Object.entries({
    urlParts,
    localize,
    markLongNumbers,
    btoa,
    atob,
    randomUUID: () => randomUUID(),
    parseQuery: (/** @type {string} */ text) => [...new URLSearchParams(text)],
    writeQuery: (/** @type {[string, string][]} */ pairs) => String(new URLSearchParams(pairs)),
  }),
)

/** @param {unknown} thrown What the code threw, or what stopped it. */
function describe(thrown) {
  const { name = 'Error', message, stack = '' } = Object(thrown)
  if (thrown === null || /out of memory|Aborted\(OOM\)/.test(message)) {
    return { code: 'out-of-memory', message: `The code needs more than its ${MEMORY_MB} MB of memory.` }
  }
  const line = /tool\.ts:(\d+)/.exec(stack)?.[1]
  const what = message === undefined ? `The code threw ${JSON.stringify(thrown)}` : `${name}: ${message}`
  return { code: 'code-error', message: `${what.slice(0, 5_000)}${line ? ` (line ${line})` : ''}` }
}

/** Types are blanked out in place, so line numbers stay the user's own. @param {string} code */
async function stripTypes(code) {
  try {
    return transform(code, { transforms: ['typescript'], disableESTransforms: true }).code
  } catch (error) {
    // Sucrase puts a mistake inside an arrow function at the arrow. Babel finds its line.
    // It is CommonJS, of which the bundle exports only the default.
    const { default: babel } = await import('@babel/parser')
    const written = code.trimEnd()
    const located = Promise.resolve().then(() =>
      babel.parse(written, { sourceType: 'module', plugins: ['typescript'] }),
    )
    const { message, loc, pos } = await located.then(() => error, Object)
    const mistake = pos >= written.length ? ENDS_EARLY : message.replace(/ \(\d+:\d+\)$/, '')
    throw { name: 'SyntaxError', message: mistake, stack: `${FILE}:${loc?.line}` }
  }
}

/**
 * Nothing is disposed of: the instance and its memory serve one call, and go as a whole.
 * @param {string} code
 * @param {string} inputJson
 * @returns {Promise<string>}
 */
async function run(code, inputJson) {
  const script = await stripTypes(code)
  // QuickJS's own memory limit does not hold, but the maximum of its WebAssembly memory does.
  const wasmMemory = new Memory({ initial: 16 * PAGES_PER_MB, maximum: MEMORY_MB * PAGES_PER_MB })
  const runtime = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newRuntime()
  runtime.setMaxStackSize(STACK_BYTES)
  runtime.setModuleLoader((name) => ({ error: new Error(`A tool cannot import "${name}", or any other module.`) }))
  const vm = runtime.newContext()

  /** @type {Set<Promise<unknown>>} */
  const pending = new Set()
  /** @type {NodeJS.Timeout[]} */
  const timers = []
  let messages = 0

  /** @param {(resolve: (json: string) => void) => void} start */
  function later(start) {
    const deferred = vm.newPromise()
    const settled = new Promise(start).then((json) => {
      pending.delete(settled)
      deferred.resolve(vm.newString(json))
    })
    pending.add(settled)
    return deferred.handle
  }

  const host = vm.newFunction('host', (serviceHandle, jsonHandle) => {
    const [service, json] = [vm.getString(serviceHandle), vm.getString(jsonHandle)]
    if (json.length > MAX_MESSAGE_CHARS && service !== 'markLongNumbers')
      throw new RangeError('A tool cannot send more than 5 MB at once.')
    if (service === 'sleep') return later((resolve) => timers.push(setTimeout(resolve, Number(json), '')))
    if (service === 'log') {
      const { level, text } = JSON.parse(json)
      if (++messages <= MAX_MESSAGES) send({ type: 'log', level, text: String(text).slice(0, 10_000) })
      return vm.undefined
    }
    if (service === 'fetch' || service === 'files') {
      if (requests.size >= MAX_MESSAGES) throw new RangeError('Too many requests are under way.')
      send({ type: 'request', service, id: ++lastRequestId, requestJson: json })
      return later((resolve) => requests.set(lastRequestId, resolve))
    }
    return vm.newString(JSON.stringify(SERVICES.get(service)?.(JSON.parse(json))))
  })

  /** @param {{ error?: QuickJSHandle, value?: QuickJSHandle }} result */
  async function settle({ error, value = vm.undefined }) {
    if (error) throw vm.dump(error)
    for (;;) {
      const jobs = runtime.executePendingJobs()
      if (jobs.error) throw vm.dump(jobs.error)
      const state = vm.getPromiseState(value)
      if (state.type === 'fulfilled') return state.value
      if (state.type === 'rejected') throw vm.dump(state.error)
      if (pending.size === 0) throw new Error('The code waits for a promise that nothing will settle.')
      await Promise.race(pending)
    }
  }

  try {
    for (const install of [installNumbers, installLocales]) {
      await settle(vm.callFunction(await settle(vm.evalCode(`(${install})`, 'baton')), vm.undefined, host))
    }
    const install = await settle(vm.evalCode(`(${installGlobals})`, 'baton'))
    const call = await settle(vm.callFunction(install, vm.undefined, host))
    const exports = await settle(vm.evalCode(script, FILE, { type: 'module' }))
    const resultJson = vm.getString(await settle(vm.callFunction(call, vm.undefined, exports, vm.newString(inputJson))))
    if (resultJson.length > MAX_MESSAGE_CHARS) throw new RangeError('The result is larger than the limit of 5 MB.')
    return resultJson
  } finally {
    timers.forEach(clearTimeout)
    requests.clear()
  }
}

parentPort?.on('message', (/** @type {ToSandbox} */ message) => {
  if (message.type === 'answered') {
    requests.get(message.id)?.(message.resultJson)
    requests.delete(message.id)
  } else {
    run(message.code, message.inputJson).then(
      (resultJson) => send({ type: 'returned', resultJson }),
      (thrown) => send({ type: 'failed', ...describe(thrown) }),
    )
  }
})

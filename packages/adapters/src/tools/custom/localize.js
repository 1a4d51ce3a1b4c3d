/** The same on every server, whatever its own language. */
const DEFAULT_LOCALE = 'en-US'

/** All that the sandbox may have called, by its type and its name. @type {Map<string, (text: string) => unknown>} */
const RECEIVERS = new Map(
  Object.entries({
    'Date toLocaleString': toDate,
    'Date toLocaleDateString': toDate,
    'Date toLocaleTimeString': toDate,
    'Number toLocaleString': Number,
    'BigInt toLocaleString': BigInt,
    'String toLocaleUpperCase': String,
    'String toLocaleLowerCase': String,
  }),
)

/** @param {string} time */
function toDate(time) {
  return new Date(Number(time))
}

/** A sort compares many times with the same settings, and making a collator takes far longer than using it. */
let latest = /** @type {{ settings: string, collator: Intl.Collator } | undefined} */ (undefined)

/** @param {string[]} locales @param {object} [options] */
function collatorFor(locales, options) {
  const settings = JSON.stringify([locales, options])
  if (latest?.settings !== settings) latest = { settings, collator: new Intl.Collator(locales, options) }
  return latest.collator
}

/**
 * Carries out a locale method for the sandbox.
 * @param {{ type?: string, method: string, value: string, other: string, locales?: string | string[], options?: object }} call
 */
export function localize({ type, method, value, other, locales = [], options }) {
  try {
    const wanted = [locales, DEFAULT_LOCALE].flat()
    if (method === 'localeCompare') return { result: collatorFor(wanted, options).compare(value, other) }
    const receive = RECEIVERS.get(`${type} ${method}`)
    if (!receive) throw new TypeError(`${type} has no method ${method}.`)
    return { result: Object(receive(value))[method](wanted, options) }
  } catch (error) {
    const { name, message } = Object(error)
    return { fault: { name, message } }
  }
}

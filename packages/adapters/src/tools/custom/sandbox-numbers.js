const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g

const digitsOf = (/** @type {string} */ number) => /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ''))?.[0]

/**
 * Puts each number that a double would change in quotes, after `mark`.
 * @param {{ json: string, mark: string }} input
 */
export const markLongNumbers = ({ json, mark }) =>
  json.replace(STRING_OR_NUMBER, (token) => {
    if (token.startsWith('"')) return token
    const double = Number(token)
    const isKept = /[.e]/i.test(token) ? digitsOf(token) === digitsOf(String(double)) : Number.isSafeInteger(double)
    return isKept ? token : `"${mark}${token}"`
  })

/**
 * Runs inside QuickJS, from its own source text. It makes `JSON` keep long numbers: a whole one as a BigInt, and any
 * other as a Number that remembers its digits.
 * @param {import('./sandbox-messages.ts').Host} host
 */
export function installNumbers(host) {
  const { parse, stringify } = JSON
  const ask = (/** @type {string} */ service, /** @type {unknown} */ input) =>
    parse(String(host(service, stringify(input))))
  const mark = `${ask('randomUUID', null)}:`
  const marked = new RegExp(`"${mark}([-+.\\deE]+)"`, 'g')

  class LongDecimal extends Number {
    #digits
    constructor(/** @type {string} */ digits) {
      super(digits)
      this.#digits = digits
    }
    /** @override */
    toString() {
      return this.#digits
    }
    [Symbol.toPrimitive](/** @type {string} */ hint) {
      if (hint !== 'default') return hint === 'number' ? this.valueOf() : this.#digits
      throw new TypeError(`${this} has more digits than a number holds. Use String(x) for all, or Number(x) to round`)
    }
  }

  const isLong = (/** @type {unknown} */ value) => typeof value === 'bigint' || value instanceof LongDecimal

  /** @this {unknown} */
  function toJSON() {
    return `${mark}${this}`
  }
  for (const { prototype } of [BigInt, LongDecimal]) {
    Object.defineProperty(prototype, 'toJSON', { value: toJSON, writable: true, configurable: true })
  }

  /** A replacer is called after `toJSON`, and must see the number itself. @param {Function} replacer */
  const unmarking = (replacer) =>
    /** @this {Record<string, unknown>} */
    function (/** @type {string} */ key, /** @type {unknown} */ value) {
      const replaced = replacer.call(this, key, isLong(this[key]) ? this[key] : value)
      return isLong(replaced) ? toJSON.call(replaced) : replaced
    }

  JSON.stringify = (/** @type {unknown} */ value, /** @type {any} */ replacer, /** @type {any} */ space) => {
    const json = stringify(value, typeof replacer === 'function' ? unmarking(replacer) : replacer, space)
    return json?.includes(mark) ? json.replace(marked, '$1') : json
  }

  JSON.parse = (json, reviver) => {
    if (!/\d[\d.]{15}|\d[eE][+-]?\d{3}/.test(json)) return parse(json, reviver)
    return parse(ask('markLongNumbers', { json: String(json), mark }), function (key, value) {
      const digits = typeof value === 'string' && value.startsWith(mark) && value.slice(mark.length)
      const read = digits ? (/[.e]/i.test(digits) ? new LongDecimal(digits) : BigInt(digits)) : value
      return reviver ? reviver.call(this, key, read) : read
    })
  }
}

/**
 * Runs inside QuickJS, from its own source text, so it can refer to nothing outside itself. QuickJS has no locale data,
 * and its own methods ignore their arguments, so these ask the host.
 * @param {import('./sandbox-messages.ts').Host} host
 */
export function installLocales(host) {
  const { parse, stringify } = JSON

  /** @param {object} prototype @param {string} name @param {Function} value */
  const define = (prototype, name, value) =>
    Object.defineProperty(prototype, name, { value, writable: true, configurable: true })

  /** @param {object} request */
  function ask(request) {
    const { result, fault } = parse(String(host('localize', stringify(request))))
    // Made here, so that its stack has the user's line.
    if (fault) throw new (fault.name === 'TypeError' ? TypeError : RangeError)(fault.message)
    return result
  }

  /** @param {{ name: string, prototype: { valueOf(): unknown } }} type @param {string[]} methods */
  function lend({ name: type, prototype }, methods) {
    for (const method of methods) {
      /** @this {unknown} @param {unknown} locales @param {unknown} options */
      function localized(locales, options) {
        const value = prototype.valueOf.call(this)
        // As text, since JSON has no NaN, no -0 and no BigInt.
        return ask({ type, method, value: Object.is(value, -0) ? '-0' : String(value), locales, options })
      }
      define(prototype, method, localized)
    }
  }

  lend(Date, ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'])
  lend(Number, ['toLocaleString'])
  lend(BigInt, ['toLocaleString'])
  lend(String, ['toLocaleUpperCase', 'toLocaleLowerCase'])

  /** @this {unknown} @param {unknown} other @param {unknown} locales @param {unknown} options */
  function localeCompare(other, locales, options) {
    return ask({ method: 'localeCompare', value: String(this), other: String(other), locales, options })
  }
  define(String.prototype, 'localeCompare', localeCompare)

  /** @this {ArrayLike<{ toLocaleString(...settings: unknown[]): string } | undefined>} @param {unknown[]} settings */
  function eachLocalized(...settings) {
    return Array.from(this, (item) => item?.toLocaleString(...settings) ?? '').join(',')
  }
  define(Array.prototype, 'toLocaleString', eachLocalized)
  define(Object.getPrototypeOf(Uint8Array.prototype), 'toLocaleString', eachLocalized)
}

import { type ConnectionAuth, type HttpOperation, type JsonSchema, recordFields } from '@baton/spec'
import { asList, asNode, asText } from './references.ts'

const PLACES = ['queryParameters', 'headerParameters', 'body'] as const
type Place = (typeof PLACES)[number]

const CREDENTIAL_NAME = /^(x-)?((access|auth|api|oauth|bearer|private)[-_]?token|token|api[-_]?key)$/i
const NAMES_SCOPE = /requires scope/i
const SAYS_SIGN_IN = /^\W*(the |your |an? )?auth(entication|orization)? token\b(?! (to|of|for) )/i
const HINTS_AT_SIGN_IN = /\b(access|api|o?auth\w*|bearer)\b/i

const fieldsIn = (operation: HttpOperation) =>
  PLACES.flatMap((place) => recordFields(operation[place]).map((field) => ({ ...field, place })))

function withoutField(operation: HttpOperation, place: Place, name: string): HttpOperation {
  const { [place]: before = {}, ...others } = operation
  const { required: wasRequired, ...rest } = before
  const { [name]: _, ...properties } = asNode(before.properties)
  if (place !== 'body' && Object.keys(properties).length === 0) return others
  const required = asList(wasRequired).filter((each) => each !== name)
  const type: JsonSchema = { ...rest, properties, ...(required.length > 0 && { required }) }
  return { ...operation, [place]: type }
}

/**
 * Returns what takes an API's own credential out of an operation's parameters, where some descriptions repeat it.
 * A `token` may as well be a page's or a device's, so its name alone is not enough.
 */
export function credentialRemover(auth: ConnectionAuth | undefined, operations: HttpOperation[]) {
  const key = auth?.kind === 'apiKey' ? auth : undefined
  const keyPlace: Place = key?.in === 'query' ? 'queryParameters' : 'headerParameters'
  const isKey = (name: string) => name.toLowerCase() === key?.name?.toLowerCase()
  const suspectsIn = (operation: HttpOperation) =>
    auth && auth.kind !== 'basic'
      ? fieldsIn(operation).filter(({ name }) => isKey(name) || CREDENTIAL_NAME.test(name))
      : []
  const names = operations.flatMap(suspectsIn).map(({ name }) => name)
  const isInMost = (name: string) => names.filter((each) => each === name).length > operations.length / 2

  return (operation: HttpOperation): HttpOperation =>
    suspectsIn(operation)
      .filter(({ name, type, place }) => {
        const about = asText(asNode(type).description) ?? ''
        if ((isKey(name) && place === keyPlace) || NAMES_SCOPE.test(about)) return true
        // In a body it is often another service's, which the call stores.
        if (place !== 'body' && SAYS_SIGN_IN.test(about)) return true
        return (place === 'headerParameters' || isInMost(name)) && (!about || HINTS_AT_SIGN_IN.test(about))
      })
      .reduce((rest, { place, name }) => withoutField(rest, place, name), operation)
}

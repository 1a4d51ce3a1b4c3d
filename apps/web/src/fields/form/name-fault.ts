import { type NameRule, newNameFault, suggestName } from '@baton/spec'

/** Makes a field's check of a new name among `taken`: the one that the edit itself will make. */
export function nameFault(taken: Record<string, unknown> | undefined, noun: string, rule?: NameRule) {
  const faultOf = (name: string) => newNameFault(taken, name, noun, rule)
  return (name: string): string | undefined => {
    const fault = faultOf(name)
    if (fault?.code !== 'invalid-name') return fault?.message
    const meant = suggestName(name, { style: 'camel', fallback: '' })
    return faultOf(meant) ? fault.message : `${fault.message} Try ${meant}.`
  }
}

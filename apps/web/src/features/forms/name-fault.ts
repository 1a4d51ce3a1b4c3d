import { newNameFault } from '@baton/spec'

type NameRule = Parameters<typeof newNameFault>[3]

/** Makes a field's check of a new name among `taken`: the one that the edit itself will make. */
export function nameFault(taken: Record<string, unknown> | undefined, noun: string, schema?: NameRule) {
  return (name: string): string | undefined => newNameFault(taken, name, noun, schema)?.message
}

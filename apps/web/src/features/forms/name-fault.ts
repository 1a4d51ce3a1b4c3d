import { nameSchema } from '@baton/spec'

/** Makes the check of a new name among `taken`. `noun` comes with its article: "an agent". */
export function nameFault(taken: Record<string, unknown> | undefined, noun: string, schema = nameSchema) {
  return (name: string): string | undefined =>
    taken && Object.hasOwn(taken, name)
      ? `There is ${noun} named "${name}" already. Choose another name.`
      : schema.safeParse(name).error?.issues[0]?.message
}

import { useRequestForm } from './use-request-form.ts'

interface NamedFormOptions<V> {
  initial: V
  /** Whether the name exists, and only gets a new value. */
  exists: boolean
  /** The name that is meant by what was typed. */
  nameOf(typed: string): string
  nameFault(name: string): string | undefined
  /** Those of any further fields. */
  faults?(values: V): Record<string, string | undefined>
  save(values: V): Promise<void>
  onSaved?(name: string): void
  onClose(): void
}

/** The form of a dialog that stores a secret or a value under a name. */
export function useNamedForm<V extends { name: string; value: string }>(options: NamedFormOptions<V>) {
  const { initial, exists, nameOf, nameFault, faults, save, onSaved, onClose } = options
  return useRequestForm({
    initial,
    faults: (values) => ({
      name: exists ? undefined : nameFault(nameOf(values.name)),
      value: values.value.trim() ? undefined : 'Enter the value.',
      ...faults?.(values),
    }),
    async send(values) {
      const name = nameOf(values.name)
      await save({ ...values, name })
      onSaved?.(name)
      onClose()
    },
  })
}

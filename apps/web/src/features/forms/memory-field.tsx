import { DEFAULT_MEMORY, type MemorySettings } from '@baton/spec'
import { Switch } from '../../ui/switch.tsx'
import { at, type Binding, bind, fieldPath, setValue } from './binding.ts'
import { NumberField } from './text-field.tsx'

export const newMemory = (): MemorySettings => ({ turns: DEFAULT_MEMORY.turns })

export function MemoryTurnsField({ memory }: { memory: Binding<MemorySettings> }) {
  return (
    <NumberField
      // A memory with no keys is still a memory, so it is bound anew as an anchor.
      binding={at(bind<MemorySettings>(memory.form, memory.path), 'turns')}
      label="Turns to Remember"
      hint="A turn is one message with its answer. The oldest are dropped first."
      placeholder={String(DEFAULT_MEMORY.turns)}
      rule={{ whole: true, range: [1, 10_000] }}
    />
  )
}

export function MemoryField({ memory }: { memory: Binding<MemorySettings> }) {
  return (
    <div className="flex flex-col gap-2.5">
      <Switch
        data-field={fieldPath(memory)}
        label="Memory"
        hint="Remembers earlier turns of the same conversation."
        checked={memory.value !== undefined}
        onChange={(event) => setValue(memory, 'Memory', event.target.checked ? newMemory() : undefined)}
      />
      {memory.value && <MemoryTurnsField memory={memory} />}
    </div>
  )
}

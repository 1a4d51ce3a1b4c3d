import { DEFAULT_MEMORY, type MemorySettings } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { Switch } from '../../base/ui/switch.tsx'
import { useFindingsAt } from '../../editor/problems/findings-store.ts'
import { at, type Binding, bind, fieldPath, setValue } from '../form/binding.ts'
import { FieldFindings } from '../form/field-findings.tsx'
import { Fold } from '../form/fold.tsx'
import { SelectField } from '../form/select-field.tsx'
import { NumberField } from '../form/text-field.tsx'

export const newMemory = (): MemorySettings => ({ turns: DEFAULT_MEMORY.turns })

const OVERFLOWS = {
  trim: { label: 'Drop them', hint: 'The agent forgets turns past that number, the oldest first.' },
  summarize: {
    label: 'Summarize them',
    hint: "The agent's model folds them into a summary that it keeps. Once the memory is full, that is one more model call for each message.",
  },
}

export function MemorySettingsFields({ memory }: { memory: Binding<MemorySettings> }) {
  // A memory with no keys is still a memory, so it is bound anew as an anchor.
  const settings = bind<MemorySettings>(memory.form, memory.path)
  return (
    <>
      <NumberField
        binding={at(settings, 'turns')}
        label="Turns to Remember"
        hint="A turn is one message with its answer."
        placeholder={String(DEFAULT_MEMORY.turns)}
        rule={{ whole: true, range: [1, 10_000] }}
      />
      <SelectField
        binding={at(settings, 'overflow')}
        label="Older Turns"
        options={OVERFLOWS}
        fallback={DEFAULT_MEMORY.overflow}
      />
    </>
  )
}

export function MemoryFold({ memory }: { memory: Binding<MemorySettings> }) {
  const findings = useFindingsAt(fieldPath(memory))
  const summary = memory.value ? countOf(memory.value.turns ?? DEFAULT_MEMORY.turns, 'turn') : 'Off'
  return (
    <Fold title="Memory" summary={summary} bindings={[memory]} defaultOpen={findings.length > 0}>
      <Switch
        data-field={fieldPath(memory)}
        label="Memory"
        hint="Remembers earlier turns of the same conversation."
        checked={memory.value !== undefined}
        onChange={(event) => setValue(memory, 'Memory', event.target.checked ? newMemory() : undefined)}
      />
      <FieldFindings at={[memory]} />
      {memory.value && <MemorySettingsFields memory={memory} />}
    </Fold>
  )
}

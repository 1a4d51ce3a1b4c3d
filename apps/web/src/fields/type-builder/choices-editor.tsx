import { X } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { LiveInput } from '../../base/ui/live-text.tsx'
import { AddRowButton } from '../form/add-row-button.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { useRowFocus } from '../form/use-row-focus.ts'
import { choicesFault } from './type-faults.ts'

export function ChoicesEditor({ choices, onChange }: { choices: string[]; onChange: (choices: string[]) => void }) {
  const rows = useRowFocus()
  const fault = choicesFault(choices)
  const add = () => rows.add(() => onChange([...choices, '']))

  return (
    <div ref={rows.ref} className="flex flex-col gap-1.5">
      {choices.map((choice, index) => (
        // Keyed by place: the text changes as it is typed, and a row keeps no state.
        <div key={index} data-row className="flex items-center gap-1">
          <LiveInput
            aria-label={`Choice ${index + 1}`}
            aria-invalid={fault ? true : undefined}
            placeholder="A value to choose from"
            value={choice}
            onChange={(event) => onChange(choices.with(index, event.target.value))}
            onKeyDown={onEnter(add)}
          />
          {choices.length > 1 && (
            <IconButton
              label={`Remove choice ${index + 1}`}
              onClick={() => rows.remove(() => onChange(choices.toSpliced(index, 1)))}
            >
              <X />
            </IconButton>
          )}
        </div>
      ))}
      <ErrorText>{fault}</ErrorText>
      <AddRowButton onClick={add}>Add Choice</AddRowButton>
    </div>
  )
}

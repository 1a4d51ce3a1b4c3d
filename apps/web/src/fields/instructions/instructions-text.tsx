import { isError } from '@baton/spec'
import { useId, useRef } from 'react'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'
import { FieldProposal } from '../copilot/field-proposal.tsx'
import { type Binding, fieldPath, setValue, typeValue } from '../form/binding.ts'
import { Correction } from '../form/correction.tsx'
import { findNearPlaceholder } from '../form/find-near-placeholder.ts'
import { focusControl } from '../form/focus-field.ts'
import { InstructionsEditor, type InstructionsEditorProps } from './instructions-editor.tsx'

interface InstructionsTextProps extends Pick<InstructionsEditorProps, 'label' | 'mentions' | 'example' | 'className'> {
  binding: Binding<string>
  /** What stands for no text. A block must have some. */
  empty?: ''
}

/** The editor of one text, with what is wrong in it. */
export function InstructionsText({ binding, empty, ...editor }: InstructionsTextProps) {
  const id = useId()
  const root = useRef<HTMLDivElement>(null)
  const text = binding.value ?? ''
  const problems = binding.form.problems.filter(({ path }) => path === fieldPath(binding))
  const near = findNearPlaceholder(
    text,
    editor.mentions.map(({ reference }) => reference),
  )

  return (
    <div ref={root} data-field={fieldPath(binding)} className="flex min-h-0 grow flex-col gap-1.5">
      <InstructionsEditor
        {...editor}
        value={text}
        onChange={(typed) => typeValue(binding, editor.label, typed || empty)}
        invalid={problems.some(isError)}
        describedBy={id}
      />
      <div id={id} role="status" className="break-words text-sm empty:absolute">
        {[...new Map(problems.map((problem) => [problem.message, problem]))].map(([message, problem]) => (
          <p key={message} className={isError(problem) ? 'text-danger' : 'text-warning'}>
            {messageInWords(binding.form.project, problem)}
          </p>
        ))}
      </div>
      <FieldProposal binding={binding} label={editor.label} />
      {near && (
        <Correction
          meant={near.meant}
          onAccept={() => {
            setValue(binding, editor.label, text.replaceAll(near.written, near.meant))
            focusControl(root.current, 'nearest')
          }}
        >
          <code>{near.written}</code> is not filled in: it stays as it is written.
        </Correction>
      )}
    </div>
  )
}

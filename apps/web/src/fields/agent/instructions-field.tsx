import { type Definition, type InstructionBlock, instructionBlocks, ownerNames } from '@baton/spec'
import { useRef } from 'react'
import { flushSync } from 'react-dom'
import { Button } from '../../base/ui/button.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { ConditionField } from '../expressions/condition-field.tsx'
import { at, type Binding, ownerAt, setValue } from '../form/binding.ts'
import { FieldFindings } from '../form/field-findings.tsx'
import { OrderedList } from '../form/ordered-list.tsx'
import { TemplateField } from '../form/template-field.tsx'
import { delegatingTools, withDelegationRules } from './delegation-rules.ts'

const LABEL = 'Instructions'
const PLACEHOLDER = 'What it does, what it knows, and how it should answer'

function Blocks({ binding, names }: { binding: Binding<InstructionBlock[]>; names: string[] }) {
  const known = ownerNames(binding.form.project, ownerAt(binding))
  return (
    <OrderedList
      binding={binding}
      noun="Block"
      next={{ text: '' }}
      onChange={(blocks) => setValue(binding, LABEL, blocks.length > 0 ? blocks : undefined)}
    >
      {(block) => (
        <>
          <TemplateField
            binding={at(block, 'text')}
            label="Text"
            rows={3}
            placeholder={PLACEHOLDER}
            parse={(value) => ({ value })}
            names={names}
          />
          <ConditionField binding={at(block, 'when')} label="Only When" names={known} />
        </>
      )}
    </OrderedList>
  )
}

/** One text, or blocks that each count only while their condition holds. */
export function InstructionsField({
  owner,
}: {
  owner: Binding<Pick<Definition, 'instructions' | 'tools' | 'params'>>
}) {
  const root = useRef<HTMLDivElement>(null)
  const binding = at(owner, 'instructions')
  const { instructions, tools = {}, params = {} } = owner.value ?? {}
  const isList = Array.isArray(instructions)
  const blocks = instructionBlocks({ instructions })
  const names = Object.keys(params).map((name) => `params.${name}`)

  function switchTo(form: 'text' | 'blocks'): void {
    const text = blocks.flatMap((block) => block.text || []).join('\n\n')
    flushSync(() => setValue(binding, LABEL, form === 'blocks' ? [{ text }] : text || undefined))
    // The switch was drawn anew, in the other form's heading.
    root.current?.querySelector<HTMLElement>('[aria-checked=true]')?.focus()
  }

  /** They go into the last block that always counts, or into a new one. */
  function insertRules(): void {
    const last = blocks.findLastIndex(({ when }) => !when)
    const before = blocks[last]?.text ?? ''
    const text = withDelegationRules(before, tools, owner.form.project)
    if (text === before) toast.info('The delegation rules name every tool already.')
    else if (isList) setValue(binding, LABEL, last < 0 ? [...blocks, { text }] : blocks.with(last, { text }))
    else setValue(binding, LABEL, text)
  }

  const actions = (
    <>
      {delegatingTools(tools).length > 0 && (
        <Button variant="link" size="sm" onClick={insertRules}>
          Insert delegation rules
        </Button>
      )}
      <SegmentedControl
        label="Form of the instructions"
        options={[
          { value: 'text', label: 'Text', disabled: blocks.some(({ when }) => when) },
          { value: 'blocks', label: 'Blocks' },
        ]}
        value={isList ? 'blocks' : 'text'}
        onChange={switchTo}
      />
    </>
  )

  return (
    <div ref={root} className="flex flex-col gap-1.5">
      {isList ? (
        <>
          <div className="flex items-center gap-2">
            <span className="me-auto font-medium text-sm">{LABEL}</span>
            {actions}
          </div>
          <p className="text-muted text-sm">Each model call gets the blocks whose conditions hold then.</p>
          <Blocks binding={binding as Binding<InstructionBlock[]>} names={names} />
        </>
      ) : (
        <TemplateField
          binding={binding as Binding<string>}
          label={LABEL}
          rows={5}
          placeholder={PLACEHOLDER}
          action={actions}
          names={names}
        />
      )}
      <FieldFindings at={[binding]} />
    </div>
  )
}

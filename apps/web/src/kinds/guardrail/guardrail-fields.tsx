import {
  actionOf,
  DEFAULT_BLOCK_MESSAGE,
  DETECTOR_WORDS,
  type Guardrail,
  guardrailSchema,
  PLACE_WORDS,
} from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { ModelFold } from '../../fields/agent/model-fold.tsx'
import { at, type Binding } from '../../fields/form/binding.ts'
import { Fold } from '../../fields/form/fold.tsx'
import { ListField } from '../../fields/form/list-field.tsx'
import { SelectField } from '../../fields/form/select-field.tsx'
import { LongTextField, TextField } from '../../fields/form/text-field.tsx'
import type { Parsed } from '../../fields/form/use-draft.ts'
import { ChecklistField } from './checklist-field.tsx'
import { KindField, kindOf } from './kind-field.tsx'
import { LinesField } from './lines-field.tsx'
import { TryBox } from './try-box.tsx'

const { shape } = guardrailSchema

const ACTIONS = {
  mask: { label: 'Mask it', hint: 'A label such as [card number] takes its place, and the rest goes on.' },
  block: { label: 'Block the text', hint: 'The whole text is stopped, and your words take its place.' },
}

/** A key that says what kind of guardrail this is stays when its text is emptied. */
const parserOf =
  (key: 'pattern' | 'criterion' | 'message') =>
  (text: string): Parsed<string> => {
    const most = shape[key].unwrap().maxLength ?? Infinity
    if (text.length > most) return { error: `It can have at most ${countOf(most, 'character')}.` }
    return { value: key === 'message' ? text || undefined : text }
  }

function parseCountries(text: string): Parsed<string[]> {
  const codes = [...new Set(text.toUpperCase().match(/[^\s,;]+/g))]
  if (shape.countries.safeParse(codes).error)
    return { error: 'Write up to 50 codes of two letters, such as US, GB or DE.' }
  return { value: codes.length > 0 ? codes : undefined }
}

function SoughtFields({ resource }: { resource: Binding<Guardrail> }) {
  switch (kindOf(resource.value ?? {})) {
    case undefined:
      return null
    case 'detect':
      return (
        <>
          <ChecklistField binding={at(resource, 'detect')} label="Which" options={DETECTOR_WORDS} />
          {(resource.value?.detect?.includes('phone') || resource.value?.countries) && (
            <ListField
              binding={at(resource, 'countries')}
              parse={parseCountries}
              isTypedOnly
              label="Customers’ Countries"
              optional
              placeholder="US, GB"
              hint="Phone numbers of these countries are found even as bare digits."
            />
          )}
        </>
      )
    case 'words':
      return (
        <LinesField
          binding={at(resource, 'words')}
          schema={shape.words}
          label="Words"
          placeholder="Project Falcon"
          hint="One word or phrase a line. Case and accents do not matter, and only whole words count."
        />
      )
    case 'pattern':
      return (
        <TextField
          binding={at(resource, 'pattern')}
          label="Pattern"
          parse={parserOf('pattern')}
          placeholder="\b\d{3}-\d{2}-\d{4}\b"
          hint="A regular expression. Begin it with (?i) to ignore case."
          input={{ dir: 'ltr', spellCheck: false, className: 'font-mono' }}
        />
      )
    case 'criterion':
      return (
        <LongTextField
          binding={at(resource, 'criterion')}
          label="What Must Not Be in a Text"
          parse={parserOf('criterion')}
          placeholder="Medical or legal advice"
          hint="A model reads each text, and blocks one that has this. If the model cannot be asked, the text is blocked too."
        />
      )
  }
}

export function GuardrailFields({ resource }: { resource: Binding<Guardrail> }) {
  const guardrail = resource.value ?? {}
  const isJudged = kindOf(guardrail) === 'criterion'
  const except = at(resource, 'except')
  return (
    <>
      <KindField guardrail={resource} />
      <SoughtFields resource={resource} />
      <ChecklistField binding={at(resource, 'on')} label="Look In" options={PLACE_WORDS} isAllByDefault />
      {(!isJudged || guardrail.action === 'mask') && (
        <SelectField binding={at(resource, 'action')} label="When It Is Found" options={ACTIONS} fallback="mask" />
      )}
      {actionOf(guardrail) === 'block' && (
        <LongTextField
          binding={at(resource, 'message')}
          label="What a Block Says"
          parse={parserOf('message')}
          placeholder={DEFAULT_BLOCK_MESSAGE}
          hint="The customer reads this in place of an answer, and an agent in place of a tool’s result."
        />
      )}
      {isJudged ? (
        <ModelFold model={at(resource, 'model')} />
      ) : (
        <Fold title="Exceptions" summary={String(except.value?.length ?? 'None')} bindings={[except]}>
          <LinesField
            binding={except}
            schema={shape.except}
            label="Leave These Alone"
            optional
            placeholder="help@shop.example"
            hint="One a line, such as your own address or phone number. Case, spaces and dashes do not matter."
          />
        </Fold>
      )}
      <ForBuilders>
        <TryBox guardrail={guardrail} />
      </ForBuilders>
    </>
  )
}

import { type JsonSchema, writeJson } from '@baton/spec'
import { useRef, useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { CodeEditor } from '../../base/ui/code-editor.tsx'
import { Select } from '../../base/ui/select.tsx'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../base/ui/tabs.tsx'
import type { EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { AddRowButton } from '../form/add-row-button.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { focusInvalid } from '../form/focus-field.ts'
import { useDraft } from '../form/use-draft.ts'
import { useRowFocus } from '../form/use-row-focus.ts'
import { KindOptions } from './kind-select.tsx'
import { parseSchema } from './parse-schema.ts'
import { readType } from './read-type.ts'
import { rebaseType } from './rebase-type.ts'
import { TypeDetails } from './type-details.tsx'
import { firstFault } from './type-faults.ts'
import { newType, type TypeKind, type TypeNode, withKind } from './type-node.ts'
import { writeType } from './write-type.ts'

interface TypeBuilderProps {
  label: string
  /** What having no type means here. Without it, the type is always a record: the parameters of a call. */
  unsetLabel?: string
  /** Its own fields cannot be made optional. */
  allRequired?: boolean
  value: JsonSchema | undefined
  /** Called with valid schemas only. What it throws is shown as an error. */
  onChange: (schema: JsonSchema | undefined) => void
  /** What the document's checks say about `value`. */
  problem?: string
  /** Where a type that is not valid yet is kept. */
  place?: EditPlace
}

export function TypeBuilder({ label, unsetLabel, allRequired, value, onChange, problem, place }: TypeBuilderProps) {
  const root = useRef<HTMLDivElement>(null)
  const reason = value && readType(value).reason
  const rows = useRowFocus()

  const json = useDraft({
    value,
    show: (schema) => (schema ? writeJson(schema, 2) : ''),
    parse: parseSchema,
    place: place && { ...place, label: `${place.label} as JSON Schema` },
    onChange,
  })
  const tree = useDraft({
    value,
    show: (schema) => schema && readType(schema).type,
    parse(type: TypeNode | undefined) {
      const error = type && firstFault(type)
      return error ? { error } : { value: type && writeType(type) }
    },
    onChange,
    place,
    rebase: rebaseType,
  })
  const [chosenTab, setChosenTab] = useState(json.error || (!tree.error && (reason || problem)) ? 'json' : 'fields')
  const unfinished = [json, tree].find(({ error }) => error)
  const setKind = (kind: TypeKind | '') => tree.change(kind ? withKind(tree.shown ?? newType(kind), kind) : undefined)
  const jsonError = json.error ?? problem

  return (
    <Tabs
      ref={root}
      activationMode="manual"
      value={reason ? 'json' : chosenTab}
      // What is not valid yet stands only on its own tab, and would be lost by an edit on the other.
      onValueChange={(tab) => (unfinished ? focusInvalid(root.current) : setChosenTab(tab))}
      className="flex flex-col gap-2"
    >
      <TabsList aria-label={`${label} editor`} className="text-sm">
        <TabsTrigger value="fields" disabled={Boolean(reason)} className="disabled:opacity-50">
          Fields
        </TabsTrigger>
        <TabsTrigger value="json">JSON Schema</TabsTrigger>
      </TabsList>

      <TabsContent ref={rows.ref} value="fields" tabIndex={-1} className="flex flex-col gap-2">
        {(unsetLabel || (tree.shown && tree.shown.kind !== 'record')) && (
          <Select
            aria-label={label}
            value={tree.shown?.kind ?? ''}
            onChange={(event) => setKind(event.target.value as TypeKind | '')}
          >
            <option value="">{unsetLabel ?? 'None'}</option>
            <KindOptions />
          </Select>
        )}
        {tree.shown ? (
          <TypeDetails type={tree.shown} allRequired={allRequired} onChange={tree.change} />
        ) : (
          <AddRowButton onClick={() => rows.add(() => setKind('record'))}>Add Field</AddRowButton>
        )}
        {!(tree.shown && firstFault(tree.shown)) && <ErrorText>{tree.error ?? problem}</ErrorText>}
      </TabsContent>

      <TabsContent value="json" tabIndex={-1} className="flex flex-col gap-2">
        <div data-invalid={jsonError ? true : undefined}>
          <CodeEditor
            label={`${label} as JSON Schema`}
            className={jsonError ? 'max-h-80 min-h-24 border-danger focus-within:border-danger' : 'max-h-80 min-h-24'}
            value={json.shown}
            onChange={(text) => {
              setChosenTab('json')
              json.change(text)
            }}
          />
        </div>
        <ErrorText>{jsonError}</ErrorText>
        {reason && !jsonError && <Callout>The Fields tab cannot show this schema, so edit it here. {reason}</Callout>}
      </TabsContent>
      {place && unfinished && (
        <p className="text-muted text-sm">
          These changes are kept in this browser, and saved once the type is valid.{' '}
          <Button variant="link" size="sm" onClick={unfinished.discard}>
            Discard them
          </Button>
        </p>
      )}
    </Tabs>
  )
}

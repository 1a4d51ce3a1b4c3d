import {
  type Bundle,
  breakingChanges,
  bundleDefinition,
  diffProjects,
  errorsOfDefinition,
  MAX_NOTE_LENGTH,
  nameSchema,
  own,
} from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { Textarea } from '../../base/ui/textarea.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { editDocument, flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { ProblemList } from '../../editor/problems/problem-list.tsx'
import { Group } from '../../fields/form/group.tsx'
import { BundleContents } from '../../fields/library/bundle-contents.tsx'
import { refreshLibrary, useBundle, useLibrary } from '../../fields/library/library-queries.ts'
import { WarningList } from './warning-list.tsx'

interface PublishProps {
  definition: string
  /** The version that it was copied from. */
  origin: Bundle | undefined
  onClose(): void
}

export function PublishDefinitionDialog(props: PublishProps) {
  const { definition, onClose } = props
  const project = useDocument((document) => document)
  const errors = errorsOfDefinition(project, definition)
  if (errors.length === 0) return <Publication {...props} />
  return (
    <Dialog
      title={`${definition} cannot be published yet`}
      description={`Fix ${countOf(errors.length, 'problem')} in it, or in what it needs, first.`}
      onOpenChange={onClose}
    >
      <DialogBody className="px-3 pb-3">
        <ProblemList problems={errors} onFollow={onClose} />
      </DialogBody>
    </Dialog>
  )
}

function Publication({ definition, origin, onClose }: PublishProps) {
  const projectId = useProjectId()
  const project = useDocument((document) => document)
  const source = own(project.definitions, definition)?.source
  const [typedName, setName] = useState(source?.name ?? definition)
  const [note, setNote] = useState('')
  const name = typedName.trim()
  const nameFault = nameSchema.safeParse(name).error?.issues[0]?.message

  const library = useLibrary()
  const entry = library.data?.find((candidate) => candidate.name === name)
  const after = entry?.newest.version
  const newest = useBundle(entry, after)
  const bundle = useMemo(
    () => bundleDefinition(project, definition, { name, origin }),
    [project, definition, name, origin],
  )
  const changes = useMemo(() => newest.data && diffProjects(newest.data, bundle), [newest.data, bundle])
  const isLoading = library.isLoading || newest.isLoading
  const loadError = library.error ?? newest.error
  const canPublish = !nameFault && !isLoading && !loadError && changes?.length !== 0

  const publish = useMutation({
    async mutationFn() {
      await flushDocument()
      const { version } = await trpcClient.library.publish.mutate({ projectId, definition, name, note, after })
      editDocument(`Publish ${definition}`, (draft) => {
        Object.assign(own(draft.definitions, definition) ?? {}, { source: { name, version } })
      })
      toast.success(`Published ${name} v${version}.`)
      onClose()
    },
    onSettled: refreshLibrary,
  })
  const error = publish.error ?? loadError

  return (
    <Dialog
      size="lg"
      title={`Publish ${definition} to the library`}
      description="Every project can add it under Pre-built Agents. A version never changes once it is published."
      onOpenChange={onClose}
    >
      <DialogForm
        onSubmit={(event) => {
          event.preventDefault()
          if (canPublish && !publish.isPending) publish.mutate()
        }}
      >
        <DialogBody>
          <Field label="Name in the Library" error={nameFault}>
            <Input spellCheck={false} value={typedName} onChange={(event) => setName(event.target.value)} />
          </Field>
          <Field label="Note" optional>
            <Textarea
              rows={2}
              maxLength={MAX_NOTE_LENGTH}
              placeholder={entry ? 'What changed, and why' : 'What it is for'}
              value={note}
              onChange={(event) => setNote(event.target.value)}
            />
          </Field>
          {isLoading && <SkeletonRows label="Loading the library" />}
          {changes?.length === 0 && (
            <Callout>Nothing has changed since v{after}, so there is nothing to publish.</Callout>
          )}
          {newest.data && changes && changes.length > 0 && (
            <>
              {(source?.name !== name || source.version !== after) && (
                <Callout tone="warning">
                  {source?.name === name
                    ? `This copy is from v${source.version}, so publishing it takes back what was changed up to v${after}.`
                    : `The library has another ${name}. This would become its next version; choose another name to keep them apart.`}
                </Callout>
              )}
              <WarningList title="Breaking changes" items={breakingChanges(newest.data, bundle)} />
              <Group title={`Changes Since v${after}`}>
                <ChangeList changes={changes} />
              </Group>
            </>
          )}
          {canPublish && !entry && <BundleContents bundle={bundle} />}
        </DialogBody>
        {error && (
          <Callout tone="danger" className="mx-5 mb-3">
            {errorMessage(error)}
          </Callout>
        )}
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!canPublish} loading={publish.isPending}>
            Publish
          </Button>
        </DialogFooter>
      </DialogForm>
    </Dialog>
  )
}

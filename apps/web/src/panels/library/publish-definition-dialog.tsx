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
import { useMemo } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { countOf } from '../../base/format/count-of.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody } from '../../base/ui/dialog.tsx'
import { SkeletonRows } from '../../base/ui/skeleton-rows.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { editDocument, flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { ProblemList } from '../../editor/problems/problem-list.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { Group } from '../../fields/form/group.tsx'
import { LongTextField, TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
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

const faultOfName = (name: string) => nameSchema.safeParse(name.trim()).error?.issues[0]?.message

function Publication({ definition, origin, onClose }: PublishProps) {
  const projectId = useProjectId()
  const project = useDocument((document) => document)
  const source = own(project.definitions, definition)?.source
  const library = useLibrary()
  const form = useRequestForm({
    initial: { name: source?.name ?? definition, note: '' },
    faults: (values) => ({ name: faultOfName(values.name) }),
    checksAtOnce: true,
    send: ({ note }): Promise<void> => publish(note).finally(refreshLibrary),
  })
  const name = form.values.name.trim()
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
  const canPublish = !faultOfName(name) && !isLoading && !loadError && changes?.length !== 0

  async function publish(note: string): Promise<void> {
    await flushDocument()
    const { version } = await trpcClient.library.publish.mutate({ projectId, definition, name, note, after })
    editDocument(`Publish ${definition}`, (draft) => {
      Object.assign(own(draft.definitions, definition) ?? {}, { source: { name, version } })
    })
    toast.success(`Published ${name} v${version}.`)
    onClose()
  }

  return (
    <FormDialog
      form={form}
      size="lg"
      title={`Publish ${definition} to the library`}
      description="Every project can add it under Pre-built Agents. A version never changes once it is published."
      submitLabel="Publish"
      disabled={!canPublish}
      notice={loadError && <Callout tone="danger">{errorMessage(loadError)}</Callout>}
      onClose={onClose}
    >
      <TextField binding={form.field('name')} label="Name in the Library" input={{ spellCheck: false }} />
      <LongTextField
        binding={form.field('note')}
        label="Note"
        optional
        maxLength={MAX_NOTE_LENGTH}
        placeholder={entry ? 'What changed, and why' : 'What it is for'}
      />
      {isLoading && <SkeletonRows label="Loading the library" />}
      {changes?.length === 0 && <Callout>Nothing has changed since v{after}, so there is nothing to publish.</Callout>}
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
    </FormDialog>
  )
}

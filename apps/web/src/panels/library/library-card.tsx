import { breakingChanges, bundleDefinition, diffProjects, own } from '@baton/spec'
import { useDeferredValue, useMemo, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useBundle, useLibrary } from '../../fields/library/library-queries.ts'
import { PublishDefinitionDialog } from './publish-definition-dialog.tsx'
import { UpdateDialog } from './update-dialog.tsx'

/** How a definition stands to the Organization library, with the ways to publish and update it. */
export function LibraryCard({ definition }: { definition: string }) {
  const [dialog, setDialog] = useState<'publish' | 'update' | 'edits'>()
  const close = () => setDialog(undefined)
  const source = useDocument((document) => own(document.definitions, definition)?.source)
  const library = useLibrary()
  const entry = library.data?.find(({ name }) => name === source?.name)
  const { data: origin, isLoading, error: originError } = useBundle(entry, source?.version)
  const newer = source && entry && entry.newest.version > source.version ? entry.newest.version : undefined
  const { data: newest, error: newestError } = useBundle(entry, newer)
  const error = library.error ?? originError ?? newestError

  // Deferred, so that typing does not wait for the comparison.
  const project = useDeferredValue(useDocument((document) => document))
  const edits = useMemo(() => {
    if (!origin || !own(project.definitions, definition)) return []
    return diffProjects(
      origin,
      bundleDefinition(project, definition, { name: origin.name, origin, ignoreRenames: true }),
    )
  }, [project, definition, origin])
  const isGone = source && library.isSuccess && !library.isFetching && !isLoading && !error && !origin

  return (
    <section aria-label="Library" className="flex flex-col gap-2 rounded-lg border bg-sunken p-2.5 text-sm">
      <div className="flex items-baseline gap-2">
        <p className="wrap-anywhere me-auto min-w-0 text-muted">
          {source ? (
            <>
              From the library: <span className="font-medium text-fg">{`${source.name} v${source.version}`}</span>
            </>
          ) : (
            'Only this project has it.'
          )}
        </p>
        {edits.length > 0 && (
          <Button size="sm" variant="link" onClick={() => setDialog('edits')}>
            Show Edits
          </Button>
        )}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {edits.length > 0 && <Badge tone="warning">edited</Badge>}
        {origin && !newer && edits.length === 0 && <Badge tone="success">up to date</Badge>}
        {newer && <Badge tone="accent">v{newer} available</Badge>}
        {origin && newest && breakingChanges(origin, newest).length > 0 && <Badge tone="danger">breaking</Badge>}
      </div>
      {isGone && <p className="text-muted">That version is not in the library now. This copy works as before.</p>}
      {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
      <div className="flex flex-wrap gap-2">
        {newest && !isLoading && (
          <Button size="sm" variant="primary" onClick={() => setDialog('update')}>
            Review Update
          </Button>
        )}
        <Button size="sm" onClick={() => setDialog('publish')}>
          Publish to Library
        </Button>
      </div>

      {dialog === 'publish' && <PublishDefinitionDialog definition={definition} origin={origin} onClose={close} />}
      {dialog === 'update' && source && entry && newest && (
        <UpdateDialog {...{ definition, entry, origin, newest, edits }} version={source.version} onClose={close} />
      )}
      {dialog === 'edits' && (
        <Dialog size="lg" title={`Edits to ${definition} since v${source?.version}`} onOpenChange={close}>
          <DialogBody tabIndex={0}>
            <ChangeList changes={edits} />
          </DialogBody>
          <DialogFooter>
            <Button onClick={close}>Done</Button>
          </DialogFooter>
        </Dialog>
      )}
    </section>
  )
}

import {
  type Bundle,
  breakingChanges,
  bundleDefinition,
  type Change,
  checkProject,
  describeProblem,
  diffProjects,
  isError,
  type Project,
  updateFromLibrary,
} from '@baton/spec'
import { produce } from 'immer'
import { useMemo } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { ChangeList } from '../../base/changes/change-list.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { Group } from '../../fields/form/group.tsx'
import type { LibraryEntry } from '../../fields/library/library-queries.ts'
import { VersionNotes } from '../../fields/library/version-notes.tsx'
import { WarningList } from './warning-list.tsx'

interface UpdateDialogProps {
  definition: string
  /** The number of the version that it was copied from. */
  version: number
  entry: LibraryEntry
  /** That version, unless the library has lost it. */
  origin: Bundle | undefined
  newest: Bundle
  edits: Change[]
  onClose(): void
}

/** What an update would leave behind and break, found by making it on a copy. */
function rehearse(project: Project, update: (draft: Project) => ReturnType<typeof updateFromLibrary>) {
  try {
    let leftAlone: string[] = []
    const updated = produce(project, (draft) => {
      leftAlone = update(draft).map(({ name }) => name)
    })
    const known = new Set(checkProject(project).map(describeProblem))
    const errors = checkProject(updated).filter((problem) => isError(problem) && !known.has(describeProblem(problem)))
    return { leftAlone, toFix: errors.map(({ path, message }) => `${path.split('.')[1]}: ${message}`) }
  } catch (error) {
    return { leftAlone: [], toFix: [], refusal: errorMessage(error) }
  }
}

export function UpdateDialog({ definition, version, entry, origin, newest, edits, onClose }: UpdateDialogProps) {
  const project = useDocument((document) => document)
  const to = entry.newest.version
  const { update, before, leftAlone, toFix, refusal } = useMemo(() => {
    const versions = { origin: origin ?? newest, next: { version: to, bundle: newest } }
    const update = (draft: Project) => updateFromLibrary(draft, project, definition, versions)
    const before = origin ?? bundleDefinition(project, definition, { name: newest.name, origin: newest })
    return { update, before, ...rehearse(project, update) }
  }, [project, definition, origin, newest, to])

  function confirm(): void {
    if (!tryEdit(`Update ${definition}`, update)) return
    toast.success(`Updated ${definition} to v${to}.`)
    onClose()
  }

  return (
    <Dialog
      size="lg"
      title={`Update ${definition} to v${to}?`}
      description="This replaces the definition and what came with it. One Undo takes it back."
      onOpenChange={onClose}
    >
      <DialogBody tabIndex={0}>
        <VersionNotes versions={entry.versions.filter((listed) => listed.version > version)} />
        {refusal && <Callout tone="danger">{refusal}</Callout>}
        <WarningList title="Breaking changes" items={breakingChanges(before, newest)} />
        <WarningList title="To fix after the update" items={toFix} />
        {edits.length > 0 && (
          <Callout tone="warning">
            You have edited this copy. The update replaces your edits to {definition} itself, and keeps all else that
            you edited.
          </Callout>
        )}
        {!origin && (
          <Callout tone="warning">
            v{version} is no longer in the library, so the changes below include the loss of any edits of yours.
          </Callout>
        )}
        {leftAlone.length > 0 && (
          <Callout>
            Left as it is, because you edited it or the rest of this project uses it too: {leftAlone.join(', ')}.
          </Callout>
        )}
        <Group title={origin ? `Changes Since v${version}` : 'Changes'}>
          <ChangeList changes={diffProjects(before, newest)} />
        </Group>
        {edits.length > 0 && (
          <Group title="Your Edits">
            <ChangeList changes={edits} />
          </Group>
        )}
      </DialogBody>
      <DialogFooter>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" disabled={Boolean(refusal)} onClick={confirm}>
          {edits.length > 0 ? 'Update and Replace My Edits' : 'Update'}
        </Button>
      </DialogFooter>
    </Dialog>
  )
}

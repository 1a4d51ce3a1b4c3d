import { accessChanges, isError } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useNavigate } from '@tanstack/react-router'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { flushDocument, useDocument, useProjectId } from '../../editor/document/document-store.ts'
import { refreshProject } from '../../editor/document/open-project.ts'
import { ProblemList } from '../../editor/problems/problem-list.tsx'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { useShowsChanges } from '../../editor/versions/changed-cards.ts'
import { useLiveVersion } from '../../editor/versions/use-live-version.ts'
import { UnreadableFiles } from '../../kinds/knowledge/unreadable-files.tsx'
import { AccessChanges } from './access-changes.tsx'
import { AddTriggerLink } from './add-trigger-link.tsx'
import { DryRunNotice } from './dry-run-notice.tsx'
import { LiveComparison } from './live-comparison.tsx'
import { closeProjectDialog, showProjectDialog } from './project-dialogs.ts'
import { TestsRequirement, useTestsRequirement } from './tests-requirement.tsx'
import { VersionChanges } from './version-changes.tsx'

export function PublishDialog() {
  const errors = useProblems().filter(isError)
  if (errors.length === 0) return <Confirmation />
  return (
    <Dialog
      title="This draft cannot be published yet"
      description={`Fix ${countOf(errors.length, 'problem')} first.`}
      onOpenChange={closeProjectDialog}
    >
      <DialogBody className="px-3 pb-3">
        <ProblemList problems={errors} onFollow={closeProjectDialog} />
      </DialogBody>
    </Dialog>
  )
}

function Confirmation() {
  const id = useProjectId()
  const draft = useDocument((project) => project)
  const { name } = draft
  const hasTriggers = Object.keys(draft.triggers ?? {}).length > 0
  const navigate = useNavigate()
  const tests = useTestsRequirement()
  const [note, setNote] = useState('')
  const live = useLiveVersion()
  const publish = useMutation({
    async mutationFn() {
      await flushDocument()
      await trpcClient.projects.publish.mutate({ id, note })
      await refreshProject()
      void queryClient.invalidateQueries(trpc.projects.pathFilter())
      void queryClient.invalidateQueries(trpc.versions.list.pathFilter())
      useShowsChanges.setState(false)
    },
    onSuccess: () => showProjectDialog('live'),
  })
  function showOnCanvas(): void {
    useShowsChanges.setState(true)
    closeProjectDialog()
    void navigate({
      to: '/projects/$name',
      params: { name },
      search: (search) => ({ ...search, agent: undefined, definition: undefined }),
    })
  }
  const effect = live ? `It takes the place of v${live.version} at once.` : 'Its triggers start listening at once.'
  return (
    <Dialog
      title={`Publish ${name}?`}
      description={`This freezes the draft and makes it live. ${effect} Later edits stay in the draft until you publish again.`}
      onOpenChange={closeProjectDialog}
    >
      <DialogBody>
        {!publish.isPending && <AccessChanges changes={accessChanges(live?.document, draft)} />}
        <Field label="Note" optional>
          <Input
            maxLength={2000}
            dir="auto"
            placeholder="What this version changes"
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </Field>
        {tests.hasTests && <TestsRequirement {...tests} />}
        {live?.isBehind && <LiveComparison version={live.version} hasTests={tests.hasTests} />}
        {!hasTriggers && (
          <Callout tone="warning">
            The project has no trigger, so nothing can reach it. <AddTriggerLink />
          </Callout>
        )}
        <DryRunNotice draft={draft} />
        {Object.entries(draft.knowledge ?? {}).map(([name, base]) => (
          <UnreadableFiles key={name} name={name} base={base} />
        ))}
        {publish.error && <Callout tone="danger">{errorMessage(publish.error)}</Callout>}
        {live && !publish.isPending && (
          <section aria-label="Changes" className="flex flex-col gap-2">
            <h3 className="font-medium text-sm">Changes since v{live.version}</h3>
            <VersionChanges
              older={live.document}
              newer={draft}
              unchanged={`Nothing has changed since v${live.version}.`}
            />
          </section>
        )}
      </DialogBody>
      <DialogFooter>
        {live?.isBehind && (
          <Button className="me-auto" onClick={showOnCanvas}>
            Show on canvas
          </Button>
        )}
        <Button onClick={closeProjectDialog}>Cancel</Button>
        <Button variant="primary" disabled={tests.blocks} loading={publish.isPending} onClick={() => publish.mutate()}>
          Publish
        </Button>
      </DialogFooter>
    </Dialog>
  )
}

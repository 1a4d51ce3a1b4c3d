import { isError } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../../api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../../api/trpc.ts'
import { flushDocument, useDocument, useProblems, useProjectId } from '../../../document/document-store.ts'
import { refreshProject } from '../../../document/open-project.ts'
import { Button } from '../../../ui/button.tsx'
import { Callout } from '../../../ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter } from '../../../ui/dialog.tsx'
import { ProblemList } from '../../problems/problem-list.tsx'
import { countOf } from '../count-of.ts'
import { closeProjectDialog, showProjectDialog } from './project-dialogs.ts'
import { useLiveVersion } from './use-live-version.ts'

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
  const name = useDocument((project) => project.name)
  const hasTriggers = useDocument((project) => Object.keys(project.triggers ?? {}).length > 0)
  const live = useLiveVersion()
  const publish = useMutation({
    async mutationFn() {
      await flushDocument()
      await trpcClient.projects.publish.mutate({ id })
      await refreshProject()
      void queryClient.invalidateQueries(trpc.projects.pathFilter())
    },
    onSuccess: () => showProjectDialog('live'),
  })
  const effect = live ? `It takes the place of v${live.version} at once.` : 'Its triggers start answering at once.'
  return (
    <Dialog
      size="sm"
      title={`Publish ${name}?`}
      description={`This freezes the draft and makes it live. ${effect} Later edits stay in the draft until you publish again.`}
      onOpenChange={closeProjectDialog}
    >
      <DialogBody className="gap-2 pb-3 empty:pb-1">
        {live && !live.isBehind && !publish.isPending && <Callout>Nothing has changed since v{live.version}.</Callout>}
        {!hasTriggers && (
          <Callout tone="warning">
            The project has no trigger, so nothing can reach it. Add one to give it a URL.
          </Callout>
        )}
        {publish.error && <Callout tone="danger">{errorMessage(publish.error)}</Callout>}
      </DialogBody>
      <DialogFooter>
        <Button onClick={closeProjectDialog}>Cancel</Button>
        <Button variant="primary" loading={publish.isPending} onClick={() => publish.mutate()}>
          Publish
        </Button>
      </DialogFooter>
    </Dialog>
  )
}

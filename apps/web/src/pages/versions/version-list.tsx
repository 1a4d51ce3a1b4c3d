import { accessChanges } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterOutputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { formatMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { cn } from '../../base/ui/cn.ts'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { refreshProject } from '../../editor/document/open-project.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { AccessChanges } from '../project/access-changes.tsx'

export type Versions = RouterOutputs['versions']['list']

interface VersionListProps {
  versions: Versions
  selected: number | undefined
  onSelect: (version: number) => void
}

export function VersionList({ versions, selected, onSelect }: VersionListProps) {
  const projectId = useProjectId()
  const liveVersion = versions.find(({ live }) => live)?.version ?? 0
  const [asking, setAsking] = useState<{ version: number; changes: string[] }>()
  const makeLive = useMutation({
    async mutationFn(version: number) {
      await trpcClient.versions.rollBack.mutate({ projectId, version })
      void queryClient.invalidateQueries(trpc.projects.pathFilter())
      await Promise.all([refreshProject(), queryClient.invalidateQueries(trpc.versions.list.pathFilter())])
    },
    onSuccess: (_, version) => toast.info(`v${version} is live. The draft is as it was.`),
    onError: (error) => toast.error(errorMessage(error)),
    onSettled: () => setAsking(undefined),
  })
  // One click is enough, unless it changes who has access or weakens a guardrail. The list may be older than what is live.
  const begin = useMutation({
    async mutationFn(version: number) {
      const [{ live }, document] = await Promise.all([
        trpcClient.projects.get.query({ id: projectId }),
        trpcClient.versions.document.query({ projectId, version }),
      ])
      const changes = accessChanges(live?.document, document)
      if (changes.length > 0) setAsking({ version, changes })
      else makeLive.mutate(version)
    },
    onError: (error) => toast.error(errorMessage(error)),
  })
  const labelOf = (version: number) => (version < liveVersion ? `Roll back to v${version}` : `Make v${version} live`)
  return (
    <>
      <ul aria-label="Versions">
        {versions.map(({ version, live, publishedAt, by, note }) => (
          <li
            key={version}
            className={cn(
              'flex items-center border-b pe-3.5',
              version === selected ? 'bg-accent-soft' : 'hover:bg-hover',
            )}
          >
            <button
              type="button"
              aria-pressed={version === selected}
              className="flex min-w-0 flex-1 flex-col gap-1 px-3.5 py-2.5 text-start -outline-offset-2"
              onClick={() => onSelect(version)}
            >
              <span className="flex items-center gap-2 font-medium">
                v{version} {live && <Badge tone="success">Live</Badge>}
              </span>
              {note && (
                <span dir="auto" className="wrap-anywhere">
                  {note}
                </span>
              )}
              <span className="wrap-anywhere text-muted text-sm">{joinFigures(formatMoment(publishedAt), by)}</span>
            </button>
            {!live && (
              <ForBuilders>
                <Button
                  size="sm"
                  disabled={begin.isPending || makeLive.isPending}
                  onClick={() => begin.mutate(version)}
                >
                  {labelOf(version)}
                </Button>
              </ForBuilders>
            )}
          </li>
        ))}
      </ul>
      {asking && (
        <ConfirmDialog
          title={`${labelOf(asking.version)}?`}
          description="It takes effect at once."
          confirmLabel={labelOf(asking.version)}
          mutation={{ isPending: makeLive.isPending, error: null }}
          onConfirm={() => makeLive.mutate(asking.version)}
          onOpenChange={() => setAsking(undefined)}
        >
          <AccessChanges changes={asking.changes} />
        </ConfirmDialog>
      )}
    </>
  )
}

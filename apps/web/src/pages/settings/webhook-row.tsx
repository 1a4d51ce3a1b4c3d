import { useMutation } from '@tanstack/react-query'
import { Pencil, Trash2, Webhook } from 'lucide-react'
import { useState } from 'react'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { formatMoment } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { toast } from '../../base/ui/toast.tsx'
import { reloadSettings, type Settings } from './settings-section.tsx'

function RemoveDialog({ onClose }: { onClose: () => void }) {
  const removal = useMutation(trpc.settings.removeWebhook.mutationOptions({ onSuccess: reloadSettings }))
  return (
    <ConfirmDialog
      title="Remove the webhook?"
      description="Its URL and signing secret are deleted. New approvals still wait in the inbox, but are not announced."
      confirmLabel="Remove webhook"
      mutation={removal}
      onConfirm={() => removal.mutate()}
      onOpenChange={onClose}
    />
  )
}

interface WebhookRowProps {
  webhook: NonNullable<Settings['webhook']>
  onReplace: () => void
}

export function WebhookRow({ webhook: { origin, failure }, onReplace }: WebhookRowProps) {
  const [removing, setRemoving] = useState(false)
  const test = useMutation(
    trpc.settings.testWebhook.mutationOptions({
      onSuccess: () => toast.success(`${origin} accepted the test`),
      onError(error) {
        // A delivery that failed shows as the last failure.
        if (errorCode(error) !== 'webhook-failed') toast.error(errorMessage(error))
      },
      onSettled: reloadSettings,
    }),
  )
  return (
    <>
      <div className="flex min-h-15 items-center gap-3 py-2.5 ps-4 pe-3">
        <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-trigger-soft text-trigger">
          <Webhook aria-hidden className="size-4" />
        </span>
        <div className="min-w-0 flex-1">
          <p className="truncate font-semibold">{origin}</p>
          <p className="text-muted text-sm">The rest of the URL and the signing secret are stored encrypted.</p>
        </div>
        <Button size="sm" loading={test.isPending} onClick={() => test.mutate()}>
          Send a test
        </Button>
        <div className="flex">
          <IconButton label="Replace the webhook" onClick={onReplace}>
            <Pencil />
          </IconButton>
          <IconButton label="Remove the webhook" onClick={() => setRemoving(true)}>
            <Trash2 />
          </IconButton>
        </div>
      </div>
      {failure && (
        <Callout tone="danger" className="mx-4 mb-3.5">
          <span className="font-semibold">The last delivery failed ({formatMoment(failure.at)}).</span>{' '}
          {failure.message}
        </Callout>
      )}
      {removing && <RemoveDialog onClose={() => setRemoving(false)} />}
    </>
  )
}

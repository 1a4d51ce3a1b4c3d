import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody, DialogFooter, DialogForm } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { ShownOnce } from '../../base/ui/shown-once.tsx'
import { reloadSettings } from './settings-section.tsx'

export function WebhookDialog({ replaces, onClose }: { replaces: boolean; onClose: () => void }) {
  const [url, setUrl] = useState('')
  // The answer holds the secret, so no cache keeps it.
  const save = useMutation(trpc.settings.setWebhook.mutationOptions({ gcTime: 0, onSuccess: reloadSettings }))
  return (
    // Closing in mid-save would lose the secret.
    <Dialog title="Approval webhook" onOpenChange={() => save.isPending || onClose()}>
      {save.data ? (
        <ShownOnce
          label="Signing secret"
          hint="The webhook is saved. With this, any Standard Webhooks library can check that a request came from this Baton."
          value={save.data.signingSecret}
          onClose={onClose}
        />
      ) : (
        <DialogForm
          onSubmit={(event) => {
            event.preventDefault()
            if (!save.isPending) save.mutate({ url: url.trim(), linkBase: location.origin })
          }}
        >
          <DialogBody>
            <Field
              label="URL"
              error={save.isError ? errorMessage(save.error) : undefined}
              hint={`Each announcement is a POST of JSON, with a line of text for chat tools and a link to ${location.origin}/approvals.`}
            >
              <Input
                type="url"
                dir="ltr"
                placeholder="https://"
                value={url}
                onChange={(event) => {
                  setUrl(event.target.value)
                  if (save.isError) save.reset()
                }}
              />
            </Field>
            {replaces && <Callout>This replaces the present URL and its signing secret.</Callout>}
          </DialogBody>
          <DialogFooter>
            <Button disabled={save.isPending} onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" variant="primary" loading={save.isPending}>
              Save webhook
            </Button>
          </DialogFooter>
        </DialogForm>
      )}
    </Dialog>
  )
}

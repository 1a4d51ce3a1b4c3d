import { trpcClient } from '../../base/api/trpc.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { ShownOnce } from '../../base/ui/shown-once.tsx'
import { FormDialog } from '../../fields/form/form-dialog.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { reloadSettings } from './settings-section.tsx'

export function WebhookDialog({ replaces, onClose }: { replaces: boolean; onClose: () => void }) {
  const form = useRequestForm({
    initial: { url: '' },
    async send({ url }) {
      const saved = await trpcClient.settings.setWebhook.mutate({ url: url.trim(), linkBase: location.origin })
      await reloadSettings()
      return saved
    },
    blame: () => 'url',
  })
  return (
    <FormDialog
      waits
      form={form}
      title="Approval webhook"
      submitLabel="Save webhook"
      renderResult={({ signingSecret }) => (
        <ShownOnce
          label="Signing secret"
          hint="The webhook is saved. With this, any Standard Webhooks library can check that a request came from this Baton."
          value={signingSecret}
          onClose={onClose}
        />
      )}
      onClose={onClose}
    >
      <TextField
        binding={form.field('url')}
        label="URL"
        hint={`Each announcement is a POST of JSON, with a line of text for chat tools and a link to ${location.origin}/approvals.`}
        placeholder="https://"
        input={{ inputMode: 'url', dir: 'ltr' }}
      />
      {replaces && <Callout>This replaces the present URL and its signing secret.</Callout>}
    </FormDialog>
  )
}

import { MODEL_API_LABELS, providerPresets } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { KeyRound, Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { useUser } from '../../base/api/session.ts'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { ProviderLogo } from '../../base/look/provider-logo.tsx'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { toast } from '../../base/ui/toast.tsx'
import type { Provider } from '../../editor/providers/provider.ts'
import { DeleteProviderDialog } from './delete-provider-dialog.tsx'
import { ProjectLimit } from './project-limit.tsx'
import { ProviderDialog } from './provider-dialog.tsx'

export function ProviderRow({ provider, isOnly }: { provider: Provider; isOnly: boolean }) {
  const { name } = provider
  const hasAccounts = useUser() !== undefined
  const [dialog, setDialog] = useState<'edit' | 'delete'>()
  const close = () => setDialog(undefined)
  const makeDefault = useMutation(
    trpc.providers.setDefault.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.providers.list.queryFilter()),
      onError: (error) => toast.error(`${name} could not be made the default`, { description: errorMessage(error) }),
    }),
  )

  return (
    <ListRow
      icon={<ProviderLogo preset={provider.preset} />}
      tile="border"
      title={
        <>
          {name}
          {provider.isDefault && <Badge tone="accent">Default</Badge>}
          {provider.hasKey && (
            <Badge>
              <KeyRound aria-hidden />
              Key set
            </Badge>
          )}
          {provider.fromEnvironment && <Badge>From the environment</Badge>}
        </>
      }
      details={
        <>
          <p>
            {[
              providerPresets[provider.preset].label,
              provider.model,
              `${MODEL_API_LABELS[provider.api]} API`,
              provider.baseUrl,
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {provider.fromEnvironment && (
            <p>
              To change it, set <code>OPENAI_BASE_URL</code>, <code>OPENAI_API_KEY</code>, <code>BATON_MODEL</code> and{' '}
              <code>BATON_MODEL_API</code>, then restart Baton.
            </p>
          )}
          {hasAccounts && <ProjectLimit kind="provider" name={name} />}
        </>
      }
    >
      {!provider.isDefault && (
        <Button size="sm" loading={makeDefault.isPending} onClick={() => makeDefault.mutate({ name })}>
          Make default
        </Button>
      )}
      {!provider.fromEnvironment && (
        <div className="flex">
          <IconButton label={`Edit ${name}`} onClick={() => setDialog('edit')}>
            <Pencil />
          </IconButton>
          <IconButton label={`Delete ${name}`} onClick={() => setDialog('delete')}>
            <Trash2 />
          </IconButton>
        </div>
      )}
      {dialog === 'edit' && <ProviderDialog stored={provider} takenNames={[]} onClose={close} />}
      {dialog === 'delete' && <DeleteProviderDialog provider={provider} isOnly={isOnly} onClose={close} />}
    </ListRow>
  )
}

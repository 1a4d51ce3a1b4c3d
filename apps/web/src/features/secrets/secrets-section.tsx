import { useMutation } from '@tanstack/react-query'
import { KeyRound, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../api/error-message.ts'
import { queryClient, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { Card } from '../../ui/card.tsx'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { ErrorState } from '../../ui/error-state.tsx'
import { IconButton } from '../../ui/icon-button.tsx'
import { SkeletonRows } from '../../ui/skeleton-rows.tsx'
import { timeAgo } from '../projects/time-ago.ts'
import { SecretDialog } from './secret-dialog.tsx'
import { useSecrets } from './use-secrets.ts'

function SecretRow({ secret }: { secret: RouterOutputs['secrets']['list'][number] }) {
  const { name, hosts, updatedAt } = secret
  const [action, setAction] = useState<'replace' | 'delete'>()
  const close = () => setAction(undefined)
  const deletion = useMutation(
    trpc.secrets.delete.mutationOptions({ onSuccess: () => queryClient.invalidateQueries(trpc.secrets.pathFilter()) }),
  )
  return (
    <li className="flex min-h-15 items-center gap-3 py-2.5 ps-4 pe-3">
      <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-tool-soft text-tool">
        <KeyRound aria-hidden className="size-4" />
      </span>
      <div className="min-w-0 flex-1">
        <p className="truncate font-semibold">{name}</p>
        <p className="wrap-anywhere text-muted text-sm">Sent only to {hosts.join(', ')}</p>
      </div>
      <span className="shrink-0 text-muted text-sm">Set {timeAgo(new Date(updatedAt), Date.now())}</span>
      <div className={secret.canChange ? 'flex' : 'invisible flex'}>
        <IconButton label={`Replace ${name}`} onClick={() => setAction('replace')}>
          <Pencil />
        </IconButton>
        <IconButton label={`Delete ${name}`} onClick={() => setAction('delete')}>
          <Trash2 />
        </IconButton>
      </div>
      {action === 'replace' && <SecretDialog initial={secret} replaces onClose={close} />}
      <ConfirmDialog
        open={action === 'delete'}
        title={`Delete ${name}?`}
        description="Tools that use it, live ones included, will fail until you add it again."
        confirmLabel="Delete secret"
        mutation={deletion}
        onConfirm={() => deletion.mutate({ name })}
        onOpenChange={close}
      />
    </li>
  )
}

export function SecretsSection() {
  const { data: secrets, error, refetch } = useSecrets()
  const [adding, setAdding] = useState(false)
  return (
    <section aria-labelledby="secrets" className="flex flex-col gap-3">
      <div className="flex items-end justify-between gap-4">
        <div>
          <h2 id="secrets" className="font-semibold text-lg">
            Secrets
          </h2>
          <p className="text-muted">Keys and passwords for tools. They never reach a model, a trace or an export.</p>
        </div>
        <Button disabled={!secrets} onClick={() => setAdding(true)}>
          <Plus />
          Add secret
        </Button>
      </div>
      <Card>
        {!secrets && !error && <SkeletonRows label="Loading secrets" />}
        {!secrets && error && (
          <ErrorState title="The secrets could not be loaded" message={errorMessage(error)} onRetry={refetch} />
        )}
        {secrets?.length === 0 && <p className="px-4 py-4.5 text-muted">None yet. A tool's form can add one too.</p>}
        {!!secrets?.length && (
          <ul aria-label="Secrets" className="divide-y">
            {secrets.map((secret) => (
              <SecretRow key={secret.name} secret={secret} />
            ))}
          </ul>
        )}
      </Card>
      {adding && <SecretDialog onClose={() => setAdding(false)} />}
    </section>
  )
}

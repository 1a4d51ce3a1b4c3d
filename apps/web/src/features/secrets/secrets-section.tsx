import { useMutation } from '@tanstack/react-query'
import { KeyRound, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { queryClient, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { Button } from '../../ui/button.tsx'
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx'
import { IconButton } from '../../ui/icon-button.tsx'
import { ListSection } from '../../ui/list-section.tsx'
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
    <li>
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
  const { data: secrets, ...query } = useSecrets()
  const [adding, setAdding] = useState(false)
  return (
    <>
      <ListSection
        title="Secrets"
        description="Keys and passwords for tools. They never reach a model, a trace or an export."
        actions={
          <Button disabled={!secrets} onClick={() => setAdding(true)}>
            <Plus />
            Add secret
          </Button>
        }
        query={query}
        empty="None yet. A tool's form can add one too."
        rows={secrets?.map((secret) => <SecretRow key={secret.name} secret={secret} />)}
      />
      {adding && <SecretDialog onClose={() => setAdding(false)} />}
    </>
  )
}

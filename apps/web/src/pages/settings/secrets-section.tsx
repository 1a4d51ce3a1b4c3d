import { KeyRound, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useUser } from '../../base/api/session.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { isNowhere } from '../../fields/secrets/new-secret.ts'
import { SecretDialog } from '../../fields/secrets/secret-dialog.tsx'
import { type ListedSecret, useSecrets } from '../../fields/secrets/use-secrets.ts'
import { DeleteNamedDialog } from './delete-named-dialog.tsx'
import { ProjectsLine } from './projects-line.tsx'
import { ShareSecretDialog } from './share-secret-dialog.tsx'

function SecretRow({ secret }: { secret: ListedSecret }) {
  const { name, hosts, projects, updatedAt } = secret
  const hasAccounts = useUser() !== undefined
  const [action, setAction] = useState<'replace' | 'share' | 'delete'>()
  const close = () => setAction(undefined)
  return (
    <ListRow
      icon={<KeyRound />}
      title={name}
      details={
        <>
          <p>{hosts.every(isNowhere) ? 'Sent nowhere' : `Sent only to ${hosts.join(', ')}`}</p>
          {hasAccounts && (
            <ProjectsLine
              of={name}
              projects={projects}
              onChange={secret.canChange ? () => setAction('share') : undefined}
            />
          )}
        </>
      }
    >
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
      {action === 'share' && <ShareSecretDialog secret={secret} onClose={close} />}
      {action === 'delete' && <DeleteNamedDialog noun="secret" name={name} onClose={close} />}
    </ListRow>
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
        empty="None yet. Add one when a tool or a trigger has to sign in to another service, here or in its own form."
        rows={secrets?.map((secret) => <SecretRow key={secret.name} secret={secret} />)}
      />
      {adding && <SecretDialog onClose={() => setAdding(false)} />}
    </>
  )
}

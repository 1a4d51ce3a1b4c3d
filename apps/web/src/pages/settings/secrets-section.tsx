import { KeyRound, Pencil, Plus, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useUser } from '../../base/api/session.ts'
import { timeAgo } from '../../base/format/time-ago.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ListRow } from '../../base/ui/list-row.tsx'
import { ListSection } from '../../base/ui/list-section.tsx'
import { isNowhere, TOKEN_SECRET_HOST } from '../../fields/secrets/new-secret.ts'
import { SecretDialog } from '../../fields/secrets/secret-dialog.tsx'
import { type ListedSecret, useSecrets } from '../../fields/secrets/use-secrets.ts'
import { DeleteNamedDialog } from './delete-named-dialog.tsx'
import { type Lack, LackingRow, useLacking } from './lacking-row.tsx'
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

/** With accounts, the secret may exist, and only not have been given to these projects. */
function LackingSecretRow({ lack, existing }: { lack: Lack; existing: ListedSecret | undefined }) {
  const { name, projects } = lack
  const [action, setAction] = useState<'add' | 'give'>()
  const close = () => setAction(undefined)
  const hosts = projects.every(({ path }) => path.endsWith('.tokenSecret')) ? [TOKEN_SECRET_HOST] : undefined
  return (
    <LackingRow lack={lack}>
      <Button
        size="sm"
        aria-label={`${existing ? 'Give' : 'Add'} ${name}`}
        onClick={() => setAction(existing ? 'give' : 'add')}
      >
        {existing ? 'Give' : 'Add'}
      </Button>
      {action === 'give' && existing && <ShareSecretDialog secret={existing} onClose={close} />}
      {action === 'add' && <SecretDialog initial={{ name, hosts }} onClose={close} />}
    </LackingRow>
  )
}

export function SecretsSection() {
  const { data: secrets, ...query } = useSecrets()
  const [adding, setAdding] = useState(false)
  const lacking = useLacking('secret').map((lack) => (
    <LackingSecretRow
      key={`lacking ${lack.name}`}
      lack={lack}
      existing={secrets?.find(({ name }) => name === lack.name)}
    />
  ))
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
        rows={secrets && [...lacking, ...secrets.map((secret) => <SecretRow key={secret.name} secret={secret} />)]}
      />
      {adding && <SecretDialog onClose={() => setAdding(false)} />}
    </>
  )
}

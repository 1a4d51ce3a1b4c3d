import type { CustomerProfile } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { trpc } from '../../base/api/trpc.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Badge } from '../../base/ui/badge.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { RunFiles } from '../spans/run-files.tsx'

const REFRESH_MS = 3000

const useCircumstances = (runId: string) =>
  useQuery(trpc.approvals.circumstances.queryOptions({ runId }, { refetchInterval: REFRESH_MS }))

export function SideBadge({ version, isFork }: { version: number | null; isFork?: boolean }) {
  if (isFork) return <Badge>Fork</Badge>
  return version === null ? <Badge>Draft</Badge> : <Badge tone="trigger">Live v{version}</Badge>
}

export function RunSide({ runId }: { runId: string }) {
  const { data } = useCircumstances(runId)
  return data && <SideBadge {...data} />
}

function Customer({ kind, id, name, email, phone, isVerified }: CustomerProfile) {
  const address = email ?? phone
  if (!name && !address && kind === 'visitor') return 'a visitor who has not signed in'
  return (
    <>
      <bdi>{name || address || id}</bdi>
      {name && address && `, ${address}`}
      {!isVerified && ' (not verified)'}
    </>
  )
}

export function ForCustomer({ runId }: { runId: string }) {
  const customer = useCircumstances(runId).data?.customer
  return (
    customer && (
      <p className="line-clamp-2 text-muted text-sm">
        For <Customer {...customer} />
      </p>
    )
  )
}

/** What the customer has written while the approval waited. The agent reads it only after the decision. */
export function WrittenSince({ runId }: { runId: string }) {
  const { data, error } = useCircumstances(runId)
  if (error && !data) return <Callout tone="danger">It is not known whether the customer has written since.</Callout>
  if (!data?.writtenSince.length) return null
  return (
    <div role="status" aria-label="Written since" className="rounded-md border bg-surface px-2.5 py-2">
      <p className="text-sm">
        <span className="font-semibold">Written since</span>
        <span className="text-muted"> · The agent reads this only after you decide.</span>
      </p>
      <ol className="mt-1.5 flex flex-col gap-1.5">
        {data.writtenSince.map(({ runId, message, attachments }) => (
          <li key={runId} className="border-warning-line border-s-2 ps-2">
            <PlainText text={message} />
            <RunFiles label="Attachments" runId={runId} files={attachments} />
          </li>
        ))}
      </ol>
    </div>
  )
}

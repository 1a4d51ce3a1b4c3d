import { Link } from '@tanstack/react-router'
import { useRole } from '../../base/api/session.ts'
import { PROJECT_SETTINGS } from '../../editor/view/project-search.ts'
import { DeliveryFaults, useNotificationState } from '../../kinds/notifications/delivery-faults.tsx'

/** Tells a builder that the project's approvals reach nobody outside the inbox. */
export function NotificationHint({ project, projectId }: { project: string; projectId: string }) {
  const isBuilder = useRole(projectId) === 'builder'
  const state = useNotificationState(projectId, isBuilder)
  if (!isBuilder || !state) return null
  if (state.sendsApprovals) return <DeliveryFaults state={state} />
  return (
    <p className="text-muted text-sm">
      Your team can also decide without opening Baton.{' '}
      <Link
        to="/projects/$name"
        params={{ name: project }}
        search={{ select: PROJECT_SETTINGS }}
        className="rounded-sm text-fg underline"
      >
        Send approvals to Slack or email
      </Link>
    </p>
  )
}

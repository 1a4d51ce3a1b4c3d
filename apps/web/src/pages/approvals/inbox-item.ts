import type { ApprovalSpan } from '@baton/spec'
import type { RouterOutputs } from '../../base/api/trpc.ts'

type Received = RouterOutputs['approvals']['get']

export type InboxItem = Omit<Received, 'approval'> & { approval: ApprovalSpan }

/** tRPC types a field of type `unknown`, such as `arguments`, as one that JSON may drop. */
export const asInboxItem = (item: Received) => item as InboxItem

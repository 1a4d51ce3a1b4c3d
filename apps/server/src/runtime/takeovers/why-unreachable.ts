import { triggerKind, triggerOfChannel } from '@baton/spec'
import type { Workspace } from '../../workspace/create-workspace.ts'

export type ReachParts = Pick<Workspace, 'db' | 'snapshots' | 'values'>

/** Why no reply can reach a conversation's customer now, if none can. */
export async function whyUnreachable({ db, snapshots, values }: ReachParts, conversationId: string) {
  const latest = await db.run.findFirst({
    where: { conversationId, kind: { in: ['agent', 'person'] }, conversation: { channel: { not: '' } } },
    orderBy: { position: 'desc' },
    include: { conversation: { select: { channel: true, replyToJson: true } } },
  })
  if (!latest) return undefined
  const { document } = await values.filled(await snapshots.get(latest.projectId, latest.snapshotHash))
  const trigger = triggerOfChannel(document, latest.conversation.channel)
  const { converses, access, replyWindowHours = Infinity } = trigger ? triggerKind(trigger) : {}
  if (!converses) return 'This did not come through a chat, so no reply can reach whoever started it.'
  // After an erasure, or in a conversation that was last answered long before an upgrade.
  if (!access && !latest.conversation.replyToJson)
    return 'Baton has no address for a reply. The customer must write first.'
  // The service would accept the reply, and report only later that it has dropped it.
  if (Date.now() - latest.createdAt.getTime() < replyWindowHours * 3_600_000) return undefined
  return `This service delivers a reply only within ${replyWindowHours} hours of the customer's last message. They must write first.`
}

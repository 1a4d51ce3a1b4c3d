import type { NewEvent } from '@baton/spec'
import { sql } from '../../platform/database/database.ts'

/** Picks the stored events that `withoutRecalled` may change. */
export const RECALLS = sql`left("eventJson", 25) ~ '^."type":"(agent.started|run.recalled|model.completed)"'`

/** An event less what it repeats of its conversation's earlier runs, which in a group's chat are other people's. */
export function withoutRecalled<T extends NewEvent>(event: T): T {
  if (event.type === 'run.recalled') return { ...event, conversation: { memos: {} } }
  // These name the files that were sent.
  if (event.type === 'model.completed') return { ...event, adaptations: undefined }
  if (event.type !== 'agent.started') return event
  return { ...event, summary: undefined, recalledFiles: undefined, aside: undefined, unanswered: undefined }
}

import { own } from '@baton/spec'
import { TRIGGER_LABELS } from '../../kinds/trigger-labels.ts'

/** The host and the folders before a queue's or a stream's name. */
const ADDRESS = /^[^/]*[.:].*\//

/** What a run came through, in words. A channel is a path, or a kind of trigger and what that listens to. */
export function channelLabel(channel: string): string {
  if (channel === '') return 'Agent Chat and API'
  if (channel === 'test') return 'Tests'
  const [, kind = '', source = ''] = /^(\w+):(.*)$/.exec(channel) ?? []
  const label = own<string>(TRIGGER_LABELS, kind)
  // A Kafka topic may have dots too, and is followed by its group.
  return label ? `${label}: ${kind === 'kafka' ? source : source.replace(ADDRESS, '')}` : channel
}

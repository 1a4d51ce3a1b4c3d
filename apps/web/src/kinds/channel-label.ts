import { COMPARE_CHANNEL, COPILOT_CHANNEL, own, TRIAL_CHANNEL } from '@baton/spec'
import { TRIGGER_FACES } from './faces.ts'

/** What a run came through, in words. A channel is a path, or a kind of trigger and what that listens to. */
export function channelLabel(channel: string): string {
  if (channel === '') return 'Agent Chat and API'
  if (channel === 'test') return 'Tests'
  if (channel === COMPARE_CHANNEL) return 'Comparisons'
  if (channel === COPILOT_CHANNEL) return 'Copilot'
  if (channel === TRIAL_CHANNEL) return 'Trial run'
  const [, kind = '', source = ''] = /^(\w+):(.*)$/.exec(channel) ?? []
  const face = own(TRIGGER_FACES, kind)
  return face ? `${face.label}: ${face.shortSource?.(source) ?? source}` : channel
}

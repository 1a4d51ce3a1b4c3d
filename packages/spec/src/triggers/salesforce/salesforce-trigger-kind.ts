import { baseUrlOf, checkGiven, checkShape, checkUrl, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { SalesforceTrigger } from './salesforce-trigger.ts'

const TASK = '{{ event.payload }}'

export const salesforceTriggerKind: TriggerKind<SalesforceTrigger> = {
  labels: { clientId: 'Consumer Key', clientSecret: 'Consumer Secret', url: 'My Domain URL' },
  defaults: { task: TASK },
  path: () => undefined,
  // A replay id means something only in one org.
  source: {
    key: 'channel',
    of: ({ url, channel }) => channel && baseUrlOf(url).replace(/^\w+:\/\//, '') + settingText(channel),
  },
  event: { defaultTask: TASK, fields: ['payload', 'replayId'] },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      url: "Enter the org's My Domain URL.",
      clientId: "Enter the app's consumer key.",
      clientSecret: "Choose the secret that holds the app's consumer secret.",
      channel: 'Enter the channel of the events.',
    })
    yield* checkUrl(trigger.url, [...at, 'url'])
    const rule = 'Write a channel such as /event/Refund__e, /data/CaseChangeEvent or /topic/NewCases.'
    yield* checkShape(trigger.channel, [...at, 'channel'], /^\/(event|data|topic)\/\w+$/, rule)
  },
}

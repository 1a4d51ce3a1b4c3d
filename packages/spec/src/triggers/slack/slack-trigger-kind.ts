import { CHANNEL_DEFAULTS, checkGiven, checkUrl } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { SlackTrigger } from './slack-trigger.ts'

export const SLACK_API = 'https://slack.com/api'

export const SLACK_MODES = { socket: 'Socket Mode', events: 'Events API' }

export const slackTriggerKind: TriggerKind<SlackTrigger> = {
  labels: { appToken: 'App-Level Token' },
  choices: { mode: SLACK_MODES },
  defaults: { ...CHANNEL_DEFAULTS, mode: 'socket', apiUrl: SLACK_API },
  converses: true,
  path: ({ mode, path = '/slack' }) => (mode === 'events' ? path : undefined),
  postEndings: [''],
  source: { key: 'botToken', of: ({ botToken }) => botToken?.secret },
  idleSecrets: ({ mode }) => [mode === 'events' ? 'appToken' : 'signingSecret'],
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      botToken: 'Choose the secret that holds the Bot User OAuth Token, which starts with xoxb-.',
      ...(trigger.mode === 'events'
        ? { signingSecret: "Choose the secret that holds the app's signing secret. Slack signs each event with it." }
        : { appToken: 'Choose the secret that holds an app-level token, which starts with xapp-.' }),
    })
    yield* checkUrl(trigger.apiUrl, [...at, 'apiUrl'])
  },
}

import { agentTitle, ellipsize, nameInWords, oneLine, own, type Project, visible } from '@baton/spec'
import { CAP_SPENT } from '../../triggers/trigger-states.ts'
import { type Content, counted, momentIn } from '../content/content.ts'
import type { Alert } from './next-alerts.ts'

const FAULT_CHARS = 1_000

/** A run's own error may quote a customer, a model or a tool, so an alert goes by its code. */
const CAUSES: Record<string, string> = {
  'model-auth': "The model's provider refuses the API key.",
  'model-not-found': 'The provider does not know the model, or its base URL is wrong.',
  'model-quota': "The account at the model's provider has no credit left.",
  'model-refused': "The model's provider refuses the request.",
  'model-rate-limit': "The provider's rate limit has been reached.",
  'model-queued': "The provider's rate limit has been reached, and too many calls wait.",
  'model-server-error': "The model's provider has a server error.",
  'model-unreachable': "The model's provider cannot be reached.",
  'model-cut-short': "The model's answer broke off.",
  'model-timeout': 'The model did not answer in time.',
  'model-bad-response': "The provider's answer cannot be read.",
  'model-not-set': 'No model is chosen.',
  'no-model': 'The live version has no model that may answer.',
  'unknown-provider': 'An agent names a provider that does not exist.',
  'invalid-provider': "A provider's settings cannot be used.",
  'address-refused': 'Baton may not connect to an address that the run needs.',
  'context-overflow': "The request is too long for the model's context.",
  'too-many-tools': 'An agent has more tools than its provider takes.',
  'answer-cut-off': "An answer was cut off at the model's token limit.",
  'answer-filtered': "The provider's content filter stopped an answer.",
  'empty-answer': 'The model gave an empty answer twice.',
  'wrong-type': "An answer does not fit its agent's type.",
  'max-iterations': 'An agent used up its Maximum Iterations.',
  'before-failed': 'A step that runs before an agent failed.',
  'run-limit': "The run reached one of the project's limits.",
  'log-limit': "The run's log grew too large.",
  'worker-crashed': "The run's worker crashed again and again.",
}

const triggerLink = (project: string, name: string) => ({
  label: 'Open the trigger',
  path: `/projects/${project}?select=triggers.${name}`,
})

export const capContent = (project: string, name: string, cap: number): Content => ({
  tone: 'bad',
  title: `Daily tokens used up: ${nameInWords(name)} in ${project}`,
  lead: `The trigger has a cap of ${counted(cap, 'token')}. ${CAP_SPENT}`,
  link: triggerLink(project, name),
})

export function alertContent(alert: Alert, project: string, document: Project): Content {
  const since = alert.since && momentIn(document.timeZone, alert.since)
  if (alert.type === 'runs') {
    const { code, count, runId, agent } = alert
    const runs = counted(count, since ? 'more run' : 'run')
    return {
      tone: 'bad',
      title: `${runs} failed in ${project}`,
      lead: own(CAUSES, code) ?? `${oneLine(nameInWords(code))}.`,
      fields: [
        { label: 'Agent', value: oneLine(agentTitle(document, agent)) },
        { label: 'Error code', value: oneLine(code) },
      ],
      notes: [
        since ? `Counted since ${since}.` : 'Further runs that fail like this are counted, and reported together.',
      ],
      link: {
        label: count > 1 ? 'Open the latest run' : 'Open the run',
        path: `/projects/${project}/runs?run=${runId}`,
      },
    }
  }
  const { type, name, fault, count } = alert
  const [state, lead] = {
    failing: [
      'is failing',
      count > 1 ? `It has failed ${count} times since the last message.` : `It began at ${since}.`,
    ],
    'still-failing': ['is still failing', `It began at ${since}.`],
    recovered: ['has recovered', `It had been failing since ${since}.`],
    flapped: ['failed and recovered', `That happened ${counted(count, 'time')} since ${since}. It works now.`],
  }[type] as [string, string]
  return {
    tone: type === 'recovered' ? 'good' : 'bad',
    title: `The trigger ${nameInWords(name)} ${state} in ${project}`,
    lead,
    fields: type === 'recovered' ? [] : [{ label: 'Cause', value: ellipsize(visible(fault), FAULT_CHARS) }],
    link: triggerLink(project, name),
  }
}

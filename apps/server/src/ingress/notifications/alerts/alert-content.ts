import { agentTitle, ellipsize, FAILURE_CAUSES, nameInWords, oneLine, own, type Project, visible } from '@baton/spec'
import { CAP_SPENT } from '../../triggers/trigger-states.ts'
import { type Content, counted, momentIn } from '../content/content.ts'
import type { Alert } from './next-alerts.ts'

const FAULT_CHARS = 1_000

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
      lead: own(FAILURE_CAUSES, code) ?? `${oneLine(nameInWords(code))}.`,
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

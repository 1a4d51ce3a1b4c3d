import type { Project } from '../../document/project.ts'
import { behaviourOf, stagesOfProject } from '../../document/resolve-agent.ts'
import { isRecord, own } from '../../own.ts'
import type { Trigger } from '../../triggers/index.ts'
import { triggerKind } from '../../triggers/trigger-kinds.ts'
import { type Finding, findingAt } from '../finding.ts'

const READS_FILES = /^\s*(rows|files)\(/
const NAMES_ITS_ITEM = /name|title|company|file|item|id$/i

/** Whether files can come with its messages, or else whether Allow Attachments would let them. */
function attachmentsOf(trigger: Trigger): 'taken' | 'off' | 'never' {
  const kind = triggerKind(trigger)
  const access = kind.access?.(trigger)?.access ?? own<unknown>(kind.defaults, 'access')
  if (!('allowAttachments' in kind.defaults) || ('access' in trigger && trigger.access === 'signed')) return 'never'
  return access === 'key' || ('allowAttachments' in trigger && trigger.allowAttachments) ? 'taken' : 'off'
}

/** Only a first stage counts, since a later one may go over a file that a tool has returned. */
export function* listWithoutFiles(project: Project): Generator<Finding> {
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const agent = own(project.agents, trigger.agent)
    if (agent?.kind !== 'sequence' || !READS_FILES.test(agent.stages[0]?.forEach ?? '')) continue
    const attachments = attachmentsOf(trigger)
    if (attachments === 'taken') continue
    const allow = { label: 'Allow attachments', path: ['triggers', name, 'allowAttachments'], value: true }
    yield findingAt(['triggers', name, 'agent'], 'list-without-files', {
      message: `${trigger.agent} goes over what is attached, but the trigger ${name} brings no file.`,
      why:
        attachments === 'off'
          ? 'Its callers cannot attach one, so their runs have no list.'
          : 'Its runs have no list. Put a stage first that fetches the list with a tool, or choose a trigger that takes files.',
      fix: attachments === 'off' ? allow : undefined,
    })
  }
}

export function* answersWithoutItems(project: Project): Generator<Finding> {
  for (const { stage, stages, index, path } of stagesOfProject(project)) {
    const before = stages[index - 1]
    if (!before?.forEach || stage.forEach || stage.task) continue
    const type = behaviourOf(project, before.agent)?.responseType
    // Free text usually says what it is about.
    if (!type || (type.type === 'string' && !type.enum)) continue
    if (isRecord(type.properties) && Object.keys(type.properties).some((field) => NAMES_ITS_ITEM.test(field))) continue
    yield findingAt([...path, 'task'], 'answers-without-items', {
      message: `Stage ${index + 1} gets the answers of stage ${index}, but not which item each is about.`,
      why: 'It has to match them by their order, and may pin an answer on the wrong item. {{ table }} has each item with its answer.',
      fix: { label: 'Give it the table', path: [...path, 'task'], value: '{{ table }}' },
    })
  }
}

import type { Behaviour } from '../document/agent.ts'
import type { Project } from '../document/project.ts'
import { instructionBlocks } from '../document/resolve-agent.ts'
import { nameInWords, ownerTitle } from '../document/titles.ts'
import { withoutDefaults } from '../files/without-defaults.ts'
import { ENTRY_SECTIONS, type Entry, type EntryName, entriesOf, entryKey, sectionOf } from '../library/entries.ts'
import { withReferencesRenamed } from '../library/rename-entries.ts'
import type { Trigger } from '../triggers/index.ts'
import { triggerPath } from '../triggers/trigger-kinds.ts'
import type { Change } from './change.ts'
import { diffTriggers } from './diff-triggers.ts'
import { diffFields } from './diff-values.ts'
import { fieldLabel } from './field-words.ts'
import { pairEntries } from './pair-entries.ts'

/** A path that follows an agent's name is written out, as a rename of that agent would. */
function comparable(original: Project): Project {
  const project = withoutDefaults(original)
  for (const trigger of Object.values(project.triggers ?? {})) Object.assign(trigger, { path: triggerPath(trigger) })
  return project
}

/** Instructions that are one text are compared with a list of blocks as its only block. */
function diffBehaviours(before: Behaviour, after: Behaviour): Change[] {
  if (Array.isArray(before.instructions) === Array.isArray(after.instructions)) return diffFields(before, after)
  const inBlocks = (value: Behaviour) =>
    value.instructions ? { ...value, instructions: instructionBlocks(value) } : value
  return diffFields(inBlocks(before), inBlocks(after))
}

function diffEntry(section: Entry['section'], before: object | undefined, after: object | undefined): Change[] {
  if (section === 'triggers') return diffTriggers(before as Trigger | undefined, after as Trigger | undefined)
  return before && after
    ? diffBehaviours(before as Behaviour, after as Behaviour)
    : diffFields(before ?? {}, after ?? {})
}

const entryTitle = (project: Project, { section, name }: EntryName) =>
  section === 'agents' || section === 'definitions' ? ownerTitle(project, { section, name }) : nameInWords(name)

const NO_SETTINGS = new Set<string>(['format', 'layout', 'notes', 'dismissed', 'tests', ...ENTRY_SECTIONS])
const settingsOf = (project: Project) =>
  Object.fromEntries(Object.entries(project).filter(([key]) => !NO_SETTINGS.has(key)))

/**
 * What changed from one document to another, by section, entry and field. A renamed entry is one change, whatever refers
 * to it. The layout, notes, dismissed findings, the order of keys, and defaults that are written out do not count.
 */
export function diffProjects(earlier: Project, later: Project): Change[] {
  const [original, after] = [comparable(earlier), comparable(later)]
  const pairs = pairEntries(original, after)
  const newNames = new Map(pairs.map(([now, was]) => [entryKey(was), now.name]))
  const formers = new Map(pairs.map(([now, was]) => [entryKey(now), was]))
  const before = withReferencesRenamed(original, newNames)

  function changeOf(now: Entry): Change[] {
    const named = { key: now.name, label: now.name, title: entryTitle(after, now) }
    const was = formers.get(entryKey(now))
    if (!was) return [{ ...named, type: 'added', parts: diffEntry(now.section, undefined, now.value) }]
    const parts = diffEntry(
      now.section,
      { ...sectionOf(before, was.section)[was.name], id: was.id },
      { ...now.value, id: was.name === now.name ? now.id : was.id },
    )
    if (was.name !== now.name) return [{ ...named, type: 'changed', formerName: was.name, parts }]
    return parts.length > 0 ? [{ ...named, type: 'changed', parts }] : []
  }

  const sections = ENTRY_SECTIONS.map((section) => {
    const removed = entriesOf(original, [section])
      .filter((was) => !newNames.has(entryKey(was)))
      .map(
        ({ name, value }): Change => ({
          key: name,
          label: name,
          title: entryTitle(original, { section, name }),
          type: 'removed',
          parts: diffEntry(section, value, undefined),
        }),
      )
    return { key: section, parts: [...entriesOf(after, [section]).flatMap(changeOf), ...removed] }
  })
  const settings = { key: 'project', parts: diffFields(settingsOf(before), settingsOf(after)) }
  const tests = { key: 'tests', parts: diffFields(before.tests ?? {}, after.tests ?? {}, 'names') }
  return [settings, ...sections, tests]
    .filter(({ parts }) => parts.length > 0)
    .map(({ key, parts }) => ({ key, label: fieldLabel(key), type: 'changed', parts }))
}

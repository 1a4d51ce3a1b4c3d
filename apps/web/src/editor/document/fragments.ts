import {
  collectFragment,
  copyJson,
  ENTRY_SECTIONS,
  type EntryName,
  instancesOf,
  type LayoutSection,
  mergeFragment,
  type Position,
  type Project,
  sectionOf,
  setPosition,
  sharingEquals,
  withoutDefaults,
} from '@baton/spec'

const SELECTABLE = ['agents', 'definitions', 'triggers'] as const

/** The names of some of a project's entries. */
export type Entries = Record<(typeof SELECTABLE)[number], string[]>

const pick = <T>(record: Record<string, T> | undefined, names: string[]) => {
  const wanted = new Set(names)
  return Object.fromEntries(Object.entries(record ?? {}).filter(([name]) => wanted.has(name)))
}

/** A project of its own that holds the entries, and the definitions and resources that they need. */
export function copyFragment(project: Project, entries: Entries, layout = project.layout): Project {
  const roots = SELECTABLE.flatMap((section) => entries[section].map((name) => ({ section, name })))
  return withoutDefaults({
    ...collectFragment(project, roots, ({ section }) => section !== 'agents'),
    layout: { agents: pick(layout?.agents, entries.agents), triggers: pick(layout?.triggers, entries.triggers) },
  })
}

/** Merges a fragment into `draft`, which was made from `project`, and returns the names of what was added. */
export function pasteFragment(
  draft: Project,
  project: Project,
  original: Project,
  place: (section: LayoutSection, name: string) => Position | undefined = () => undefined,
): Entries {
  const fragment = copyJson(original)
  // An id says only what something was first called in its own project.
  for (const section of ENTRY_SECTIONS) for (const entry of Object.values(sectionOf(fragment, section))) delete entry.id
  // A definition that came along for no instance was itself selected, so a copy of it is wanted.
  const wasSelected = ({ section, name }: EntryName) =>
    section === 'definitions' && instancesOf(fragment, name).length === 0

  const merged = mergeFragment(draft, project, fragment, (entry) =>
    wasSelected(entry) ? undefined : sharingEquals(entry),
  )
  const added = (wanted: keyof Entries) => merged.filter(({ section, use }) => section === wanted && use === 'add')
  for (const section of ['agents', 'triggers'] as const) {
    for (const { name, nameInFragment } of added(section)) {
      const position = place(section, nameInFragment)
      if (position) setPosition(draft, section, name, position)
    }
  }
  const names = (section: keyof Entries) => added(section).map(({ name }) => name)
  return { agents: names('agents'), definitions: names('definitions'), triggers: names('triggers') }
}

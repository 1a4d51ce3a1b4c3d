import { type Project, RESOURCE_SECTIONS, sameData, withoutDefaults } from '@baton/spec'

const withoutLooks = (owners: Record<string, object> = {}) =>
  Object.entries(owners).map(([name, owner]) => [name, { ...owner, icon: undefined, color: undefined }])

function whatRuns(document: Project): unknown[] {
  const project = withoutDefaults(document)
  return [
    Object.fromEntries(withoutLooks(project.agents)),
    Object.fromEntries(withoutLooks(project.definitions)),
    ...RESOURCE_SECTIONS.map((section) => project[section] ?? {}),
    project.limits ?? {},
    project.timeZone,
  ]
}

/** Whether a message in Agent Chat could fare otherwise on `draft`. Layout, notes, looks, tests and triggers do not count. */
export const runsDifferently = (draft: Project, then: Project): boolean => !sameData(whatRuns(draft), whatRuns(then))

import { type Project, RESOURCE_SECTIONS, sameData, withoutDefaults, withoutLooks } from '@baton/spec'

function whatRuns(document: Project): unknown[] {
  const project = withoutLooks(withoutDefaults(document))
  return [
    project.agents ?? {},
    project.definitions ?? {},
    ...RESOURCE_SECTIONS.map((section) => project[section] ?? {}),
    project.limits ?? {},
    project.timeZone,
  ]
}

/** Whether a message in Agent Chat could fare otherwise on `draft`. Layout, notes, looks, tests and triggers do not count. */
export const runsDifferently = (draft: Project, then: Project): boolean => !sameData(whatRuns(draft), whatRuns(then))

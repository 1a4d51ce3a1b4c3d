import { type Project, withoutDefaults, writeJson } from '@baton/spec'
import { sha256 } from '../../platform/sha256.ts'

/**
 * For each test, a hash of all in the document that can change its outcome. Moving a card, renaming the project or
 * editing another test leaves it as it is.
 */
export function fingerprintsOf(project: Project): Map<string, string> {
  const {
    tests = {},
    requirePassingTests: _required,
    layout: _layout,
    name: _name,
    dismissed: _dismissed,
    ...behaviour
  } = withoutDefaults(project)
  const shared = sha256(writeJson(behaviour))
  return new Map(Object.entries(tests).map(([name, test]) => [name, sha256(writeJson([shared, name, test]))]))
}

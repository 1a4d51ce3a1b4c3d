import { type Project, withoutDefaults, withoutLooks, writeJson } from '@baton/spec'
import { sha256 } from '../../platform/sha256.ts'

/** A hash of all in a document, but for its tests, that can change a test's outcome. Moving a card or renaming the project leaves it as it is. */
export function teamFingerprint({ tests: _tests, ...team }: Project): string {
  const {
    requirePassingTests: _required,
    name: _name,
    dismissed: _dismissed,
    ...behaviour
  } = withoutLooks(withoutDefaults(team))
  return sha256(writeJson(behaviour))
}

/** For each test, a hash of it and of the team. Editing another test leaves it as it is. */
export function fingerprintsOf(project: Project): Map<string, string> {
  const team = teamFingerprint(project)
  const { tests = {} } = withoutLooks(withoutDefaults(project))
  return new Map(Object.entries(tests).map(([name, test]) => [name, sha256(writeJson([team, name, test]))]))
}

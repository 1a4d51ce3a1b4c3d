import { type Project, sameData, withoutDefaults } from '@baton/spec'

const essences = new WeakMap<Project, object>()

function essenceOf(project: Project): object {
  const essence = essences.get(project) ?? {
    ...withoutDefaults({ ...project, layout: undefined, notes: undefined }),
    name: undefined,
  }
  essences.set(project, essence)
  return essence
}

/** Moving a card, writing a note, renaming the project or writing out a default changes nothing that is served. */
export const hasUnpublishedChanges = (draft: Project, live: Project): boolean =>
  !sameData(essenceOf(draft), essenceOf(live))

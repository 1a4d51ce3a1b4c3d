import { checkProject, valueAt } from '@baton/spec'
import { produce } from 'immer'
import { type Binding, bind, type Form, setAt } from '../form/binding.ts'
import { useFlow, useKept } from './flow.ts'

/** Stands in a preview for the name that an entry will get. It is no valid name, so it is never taken. */
export const NEW_NAME = '(new)'

export const useWasSubmitted = () => useKept<boolean>('submitted')

/**
 * Binds a value that is not in the document yet. The fields edit a preview of the document with the value at `path`,
 * so a dialog gets the same edits and the same checks as the Inspector.
 */
export function useNewEntry<T>(path: string[], initial: T): Binding<T> & { value: T } {
  const [value = initial, setValue] = useKept<T>('entry')
  const [wasSubmitted] = useWasSubmitted()
  const project = produce(useFlow().project, (draft) => setAt(draft, path, value))

  const form: Form = {
    project,
    isPreview: true,
    // An empty field is no mistake until the user says that the form is done.
    problems: checkProject(project).filter(
      (problem) => wasSubmitted || (valueAt(project, problem.path.split('.')) ?? '') !== '',
    ),
    edit(_label, recipe) {
      const edited = produce(project, (draft) => void recipe(draft))
      setValue(valueAt(edited, path) as T)
    },
  }
  return { ...bind<T>(form, path), value }
}

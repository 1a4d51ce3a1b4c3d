import { isRecord, isUnmetNeed, type Owner, own, type Problem, type Project, valueAt } from '@baton/spec'
import { messageInWords } from '../../editor/problems/problem-in-words.ts'

/** What a form edits: the open document in the Inspector, a preview of it in a dialog. Fields cannot tell which. */
export interface Form {
  project: Project
  problems: Problem[]
  /** If the recipe throws, nothing changes. Consecutive edits with one `mergeKey` are one undo step. */
  edit(label: string, recipe: (draft: Project) => void, options?: { mergeKey?: string }): void
  /** The path of a field that is about to take the focus. */
  focusRequest?: string
  /** Set in a dialog. */
  isPreview?: true
}

/** One place in the values of any form: the document, or a request's from `useRequestForm`. A plain field needs no more. */
export interface ValueBinding<T> {
  form: {
    project?: Project
    problems: Problem[]
    edit(label: string, recipe: (draft: unknown) => void, options?: { mergeKey?: string }): void
  }
  path: readonly string[]
  value: T | undefined
  /** How many keys of `path` lead to a record that means something even when it is empty, such as an agent. */
  anchor: number
}

/** One place in a form's project. */
export interface Binding<T> extends ValueBinding<T> {
  form: Form
}

/** A list's items have their indexes as keys. */
const isHolder = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Binds a record that stays when its last key is unset. The caller vouches for the type. */
export function bind<T>(form: Form, path: readonly string[]): Binding<T> {
  return { form, path, value: valueAt(form.project, path) as T | undefined, anchor: path.length }
}

export function at<T, K extends keyof T & string>(parent: Binding<T>, key: K): Binding<NonNullable<T[K]>> {
  return { ...bind<NonNullable<T[K]>>(parent.form, [...parent.path, key]), anchor: parent.anchor }
}

/** Sets a value, making the records on the way. Undefined removes it, and each record below `anchor` that is then empty. */
export function setAt(holder: unknown, [key, ...rest]: readonly string[], value: unknown, anchor = 0): void {
  if (key === undefined || !isHolder(holder)) return
  if (rest.length === 0) {
    if (value === undefined) delete holder[key]
    else holder[key] = value
    return
  }
  if (own(holder, key) === undefined) {
    // An anchor that is missing was deleted or renamed meanwhile, and one field must not bring it back.
    if (anchor > 0 || value === undefined) return
    holder[key] = {}
  }
  const child = holder[key]
  setAt(child, rest, value, anchor - 1)
  if (anchor <= 0 && isRecord(child) && Object.keys(child).length === 0) delete holder[key]
}

/** The binding's path as problems write it. It is also its field's `data-field`. */
export const fieldPath = ({ path }: ValueBinding<unknown>): string => path.join('.')

/** Writes the value as an undo step of its own. */
export function setValue<T>(binding: ValueBinding<T>, label: string, value: T | undefined, mergeKey?: string): void {
  binding.form.edit(`Change ${label}`, (draft) => setAt(draft, binding.path, value, binding.anchor), { mergeKey })
}

/** Writes the value as one more keystroke in its field, which shares an undo step with those before it. */
export function typeValue<T>(binding: ValueBinding<T>, label: string, value: T | undefined): void {
  setValue(binding, label, value, fieldPath(binding))
}

export function holds(binding: ValueBinding<unknown>, path: string | undefined): boolean {
  return path !== undefined && `${path}.`.startsWith(`${fieldPath(binding)}.`)
}

/** What the document's checks say about the value, or anything in it. What the server lacks, a field says itself. */
export function problemAt(binding: ValueBinding<unknown>): string | undefined {
  const { project, problems } = binding.form
  const messages = problems
    .filter((problem) => holds(binding, problem.path) && !isUnmetNeed(problem))
    .map((problem) => (project ? messageInWords(project, problem) : problem.message))
  return [...new Set(messages)].join(' ') || undefined
}

/** The agent or definition that a bound value lies in. */
export const ownerAt = ({ path: [section, name = ''] }: Binding<unknown>): Owner => ({
  section: section === 'definitions' ? section : 'agents',
  name,
})

import {
  type HttpOperation,
  isRecord,
  type JsonSchema,
  pathPlaceholders,
  placeholderFields,
  recordFields,
  valueAt,
} from '@baton/spec'
import type { Binding } from '../../fields/form/binding.ts'

/** Also an empty pair, which a path has while a name is typed anew. */
const BRACES = /\{([^{}]*)\}/g

type Rename = [from: string, to: string]

const fieldNames = (type: JsonSchema | undefined) => recordFields(type).map(({ name }) => name)

/** The one name that differs between two lists, if all else is in its place. */
function renameBetween(before: string[], after: string[]): Rename | undefined {
  const changes = before.flatMap((name, index): Rename[] => (name === after[index] ? [] : [[name, after[index] ?? '']]))
  return before.length === after.length && changes.length === 1 ? changes[0] : undefined
}

const withKeyMoved = <T>(record: Record<string, T>, [from, to]: Rename): Record<string, T> =>
  Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) => (key === to ? [] : [[key === from ? to : key, value]])),
  )

function moveSettings(
  operation: HttpOperation,
  styles: 'pathStyles' | 'queryStyles' | undefined,
  rename: Rename,
): void {
  for (const key of styles ? [styles, 'argumentNames' as const] : ['argumentNames' as const]) {
    const settings = operation[key]
    if (settings && Object.hasOwn(settings, rename[0]))
      Object.assign(operation, { [key]: withKeyMoved(settings, rename) })
  }
}

function followPath(before: HttpOperation, operation: HttpOperation): void {
  const [old, now] = [before.path ?? '', operation.path ?? '']
  const inBraces = (path: string) => [...path.matchAll(BRACES)].map(([, name = '']) => name)
  const [was, to] = renameBetween(inBraces(old), inBraces(now)) ?? []
  if (!to || old.replace(BRACES, '{}') !== now.replace(BRACES, '{}')) return
  const used = pathPlaceholders(now)
  const type = operation.pathParameters
  const known = [...fieldNames(type), ...Object.keys(operation.pathStyles ?? {})]
  if (known.includes(to) || pathPlaceholders(old).includes(to)) return
  // On the way to its new name it may have been empty, or another's, and its settings have waited under the last one.
  const waiting = [...new Set(known)].filter((name) => !used.includes(name))
  const from = was && !used.includes(was) ? was : waiting.length === 1 && waiting[0]
  if (!from) return
  moveSettings(operation, 'pathStyles', [from, to])
  if (isRecord(type?.properties)) type.properties = withKeyMoved(type.properties, [from, to])
  if (Array.isArray(type?.required)) type.required = type.required.map((name) => (name === from ? to : name))
}

function followPathParameters(before: HttpOperation, operation: HttpOperation): void {
  // As the form lists them: a placeholder is shown before the type has it.
  const implied = placeholderFields(pathPlaceholders(before.path), undefined).map(({ name }) => name)
  const shown = [...new Set([...fieldNames(before.pathParameters), ...implied])]
  const rename = renameBetween(shown, fieldNames(operation.pathParameters))
  if (!rename || /[{}]/.test(rename[1])) return
  moveSettings(operation, 'pathStyles', rename)
  operation.path &&= operation.path.replaceAll(`{${rename[0]}}`, () => `{${rename[1]}}`)
}

/** After an edit that renamed a parameter in one place, renames it in the operation's other keys. */
export function followRenames(before: HttpOperation, operation: HttpOperation): void {
  if (before.path === operation.path) followPathParameters(before, operation)
  else followPath(before, operation)
  const inQuery = renameBetween(fieldNames(before.queryParameters), fieldNames(operation.queryParameters))
  if (inQuery) moveSettings(operation, 'queryStyles', inQuery)
  const inHeaders = renameBetween(fieldNames(before.headerParameters), fieldNames(operation.headerParameters))
  if (inHeaders) moveSettings(operation, undefined, inHeaders)
}

/** The same place, where each edit and the renames that follow from it are one undo step. */
export function followingRenames(binding: Binding<HttpOperation>): Binding<HttpOperation> {
  const { form, path, value: before = {} } = binding
  const edit: typeof form.edit = (label, recipe, options) =>
    form.edit(
      label,
      (draft) => {
        recipe(draft)
        const operation = valueAt(draft, path)
        if (isRecord(operation)) followRenames(before, operation)
      },
      options,
    )
  return { ...binding, form: { ...form, edit } }
}

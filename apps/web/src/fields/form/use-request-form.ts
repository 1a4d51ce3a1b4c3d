import { errorAt, type Problem, valueAt } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { produce } from 'immer'
import { type SubmitEvent, useRef, useState } from 'react'
import { describeIssue, errorMessage, issuesOf } from '../../base/api/error-message.ts'
import type { ValueBinding } from './binding.ts'
import { fieldAt, focusField } from './focus-field.ts'

interface RequestFormOptions<V, R> {
  /** Shown until the first edit, and again once the request has succeeded. Name the keys as the request does. */
  initial: V
  /** What keeps the form from being sent, by path, in the order of its fields. */
  faults?(values: V): Record<string, string | undefined>
  /** Shows faults as the user types. Otherwise they wait for the first attempt to send. */
  checksAtOnce?: boolean
  send(values: V): Promise<R>
  /** The field that a failure is about, where the server does not say. */
  blame?(error: unknown): (keyof V & string) | undefined
  /** The failure of another request that the form makes, to show like its own. */
  error?: unknown
}

/** Binds fields to values that are sent in one request, as `bind` binds them to the document. */
export function useRequestForm<V extends object, R = void>(options: RequestFormOptions<V, R>) {
  const { initial, send, blame } = options
  const ref = useRef<HTMLFormElement>(null)
  const [edited, setEdited] = useState<V>()
  const [checked, setChecked] = useState<string[] | 'all'>([])
  const values = edited ?? initial
  // `isPending` follows a moment later, too late for a double click.
  const isSending = useRef(false)

  function reset(to?: V): void {
    setEdited(to)
    setChecked([])
  }

  /** A failure's messages, each with the field that shows it, if one is on the screen. */
  function placed(error: unknown): { path?: string[]; message: string }[] {
    const issues = issuesOf(error).map((issue) =>
      fieldAt(ref.current, issue.path.join('.')) ? issue : { message: describeIssue(issue) },
    )
    const blamed = blame?.(error)
    return issues.length > 0 ? issues : [{ path: blamed ? [blamed] : undefined, message: errorMessage(error) }]
  }

  const request = useMutation({
    mutationFn: (sent: V) => send(sent),
    // The values or the answer may hold a key or a password, so no cache keeps them.
    gcTime: 0,
    onSuccess: () => reset(),
    onError(error) {
      const path = placed(error).find((failure) => failure.path)?.path
      if (path) focusField(ref.current, path.join('.'))
    },
    onSettled() {
      isSending.current = false
    },
  })

  const faults = Object.entries(options.faults?.(values) ?? {}).filter(([, message]) => message)
  // A request that is on its way may already have taken the name that it was sent with.
  const isShown = (path: string) =>
    !request.isPending && (options.checksAtOnce || checked === 'all' || checked.includes(path))
  const error = request.error ?? options.error
  const failures = error ? placed(error) : []
  const problems: Problem[] = [
    ...faults.flatMap(([path, message = '']) => (isShown(path) ? errorAt([path], 'invalid-field', message) : [])),
    ...failures.flatMap(({ path, message }) => (path ? errorAt(path, 'invalid-field', message) : [])),
  ]

  /** A failure speaks of the values that were sent, so it goes when they change. */
  function forgetFailure(): void {
    if (request.isError) request.reset()
  }

  function change(recipe: (draft: V) => void): void {
    forgetFailure()
    setEdited((now = initial) => {
      // A field unsets a text that is emptied, but a request's keys stay.
      const texts = Object.entries(now).flatMap(([key, value]) => (typeof value === 'string' ? [[key, '']] : []))
      return { ...Object.fromEntries(texts), ...produce(now, (draft: V) => void recipe(draft)) }
    })
  }

  /** Shows the faults at these paths from now on, focuses the first, and says whether there is none. */
  function check(paths: string[] | 'all'): boolean {
    forgetFailure()
    setChecked(paths === 'all' || checked === 'all' ? 'all' : [...checked, ...paths])
    const first = faults.find(([path]) => paths === 'all' || paths.includes(path))
    if (first) focusField(ref.current, first[0])
    return !first
  }

  const at = <T>(...path: string[]): ValueBinding<T> => ({
    form: { problems, edit: (_label, recipe) => change(recipe) },
    path,
    value: valueAt(values, path) as T | undefined,
    anchor: path.length,
  })

  return {
    ref,
    values,
    at,
    field: <K extends keyof V & string>(key: K) => at<NonNullable<V[K]>>(key),
    set: (changes: Partial<V>) => change((draft) => Object.assign(draft, changes)),
    check,
    /** Drops what was typed, and starts again from `initial` or from `to`. */
    reset(to?: V) {
      forgetFailure()
      reset(to)
    },
    submit(event: SubmitEvent) {
      event.preventDefault()
      // A dialog can open from another form, which would be submitted too.
      event.stopPropagation()
      if (isSending.current || !check('all')) return
      isSending.current = true
      request.mutate(values)
    },
    isEdited: edited !== undefined,
    isPending: request.isPending,
    result: request.data,
    /** What went wrong, less what the fields show. */
    failure: failures.flatMap(({ path, message }) => (path ? [] : message)).join(' '),
  }
}

export type RequestForm<V extends object, R = void> = ReturnType<typeof useRequestForm<V, R>>

/** What the frame around the fields needs. */
export type FormState<R = unknown> = Omit<RequestForm<object, R>, 'values' | 'field' | 'set' | 'reset'> & {
  reset(): void
}

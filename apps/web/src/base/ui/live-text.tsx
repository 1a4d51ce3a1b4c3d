import {
  type ComponentProps,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useReducer,
  useRef,
  useState,
} from 'react'
import { Input } from './input.tsx'
import { mapPosition, rebaseText, textChanges } from './text-changes.ts'
import { Textarea } from './textarea.tsx'

type Box = HTMLInputElement | HTMLTextAreaElement

interface LiveProps<E> {
  value: string
  onChange(event: { target: { value: string } }): void
  ref?: Ref<E>
}

function showText(box: Box, text: string): void {
  const { value: before, selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft } = box
  box.value = text
  if (box !== document.activeElement || selectionStart === null || selectionEnd === null) return
  const changes = textChanges(before, box.value)
  const start = mapPosition(selectionStart, changes, selectionEnd > selectionStart)
  box.setSelectionRange(start, Math.max(start, mapPosition(selectionEnd, changes)), selectionDirection ?? undefined)
  box.scrollTo(scrollLeft, scrollTop)
}

/** React would set a new `value` whole, which throws the caret to the end and ends an IME's composition. */
function useLiveText<E extends Box>({ value, onChange, ref }: LiveProps<E>) {
  const box = useRef<E>(null)
  const [defaultValue] = useState(value)
  const [, render] = useReducer((count: number) => count + 1, 0)
  const isComposing = useRef(false)
  /** What the box held before the keystroke. During a composition it lacks what `value` has gained meanwhile. */
  const shown = useRef(value)
  useImperativeHandle(ref, () => box.current as E, [])

  useLayoutEffect(() => {
    if (!box.current || isComposing.current) return
    if (box.current.value !== value) showText(box.current, value)
    shown.current = value
  })

  function endComposition(): void {
    isComposing.current = false
    render()
  }

  return {
    ref: box,
    value: undefined,
    defaultValue,
    onChange({ target }: { target: E }) {
      const text = rebaseText(shown.current, target.value, value)
      shown.current = target.value
      onChange({ target: { value: text } })
      // The owner may refuse the text, and then would not render.
      render()
    },
    onCompositionStart() {
      isComposing.current = true
    },
    onCompositionEnd: endComposition,
  }
}

type PropsOf<P, E> = Omit<P, keyof LiveProps<E>> & LiveProps<E>

/** An Input whose value somebody else may change while the user types in it. */
export function LiveInput(props: PropsOf<ComponentProps<typeof Input>, HTMLInputElement>) {
  return <Input {...props} {...useLiveText(props)} />
}

/** A Textarea whose value somebody else may change while the user types in it. */
export function LiveTextarea(props: PropsOf<ComponentProps<typeof Textarea>, HTMLTextAreaElement>) {
  return <Textarea {...props} {...useLiveText(props)} />
}

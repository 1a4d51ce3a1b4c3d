import { Annotation, type Extension, Transaction } from '@codemirror/state'
import { EditorView, tooltips } from '@codemirror/view'
import { useEffectEvent, useLayoutEffect, useRef } from 'react'
import { textChanges } from './text-changes.ts'

const fromProps = Annotation.define<true>()

interface CodeMirrorOptions {
  value: string
  /** Called for the user's edits only. */
  onChange?(value: string): void
  extensions(parent: HTMLElement): Extension
  /** The editor is made anew when this changes. */
  setup: string
}

/** An editor in `parent` that follows `value` by the least change, so that its caret, scroll and composition stay. */
export function useCodeMirror({ value, onChange, extensions, setup }: CodeMirrorOptions) {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(null)
  const changed = useEffectEvent((text: string) => onChange?.(text))
  const create = useEffectEvent((element: HTMLElement) => {
    const listener = EditorView.updateListener.of((update) => {
      const byUser = !update.transactions.some((transaction) => transaction.annotation(fromProps))
      if (update.docChanged && byUser) changed(update.state.doc.toString())
    })
    // A panel would cut a list of completions off. Outside an open dialog, it could not be clicked.
    const lists = tooltips({ parent: element.closest<HTMLElement>('[role=dialog]') ?? document.body })
    return new EditorView({ parent: element, doc: value, extensions: [extensions(element), listener, lists] })
  })

  useLayoutEffect(() => {
    if (!parent.current) return
    const editor = create(parent.current)
    view.current = editor
    return () => editor.destroy()
  }, [setup])

  // Before the next key can arrive: that would write the old text back.
  useLayoutEffect(() => {
    const editor = view.current
    if (!editor) return
    // The editor holds every line break as one character.
    const changes = textChanges(editor.state.doc.toString(), value.replace(/\r\n?/g, '\n'))
    if (changes.length > 0)
      editor.dispatch({ changes, annotations: [fromProps.of(true), Transaction.addToHistory.of(false)] })
  }, [value])

  return { parent, view }
}

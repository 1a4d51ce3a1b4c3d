import { javascript } from '@codemirror/lang-javascript'
import { json } from '@codemirror/lang-json'
import { PostgreSQL, sql } from '@codemirror/lang-sql'
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { Annotation, EditorState, type Extension } from '@codemirror/state'
import { EditorView, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { minimalSetup } from 'codemirror'
import { useEffect, useEffectEvent, useRef } from 'react'
import { celLanguage } from './cel-language.ts'
import type { CodeEditorProps, Suggestion } from './code-editor.tsx'

const fromProps = Annotation.define<true>()

const LANGUAGES: Record<NonNullable<CodeEditorProps['language']>, (names: () => Suggestion[]) => Extension> = {
  cel: celLanguage,
  json,
  typescript: () => [javascript({ typescript: true }), lineNumbers()],
  sql: () => [sql({ dialect: PostgreSQL }), lineNumbers()],
}

const appearance = [
  EditorView.lineWrapping,
  EditorView.theme({
    '&': { flex: '1', minHeight: '0' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      flex: '1',
      overflow: 'auto',
      fontFamily: 'inherit',
      lineHeight: 'inherit',
      fontVariantLigatures: 'none',
    },
    '.cm-content': { padding: '8px 0' },
    '.cm-line': { padding: '0 10px' },
    '.cm-gutters': {
      alignSelf: 'stretch',
      height: 'auto',
      background: 'var(--color-sunken)',
      color: 'var(--color-muted)',
      borderColor: 'var(--color-line)',
    },
    '.cm-cursor': { borderLeftColor: 'var(--color-fg)' },
    '.cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': {
      background: 'var(--color-accent-line)',
    },
    '&.cm-focused .cm-matchingBracket': { background: 'var(--color-active)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--color-accent)' },
      { tag: tags.string, color: 'var(--color-success)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--color-tool)' },
      { tag: [tags.keyword, tags.typeName], color: 'var(--color-tool)' },
      { tag: [tags.punctuation, tags.comment], color: 'var(--color-muted)' },
    ]),
  ),
]

/** Import CodeEditor instead: it keeps CodeMirror out of the first download. */
export function CodeMirrorView({
  label,
  value,
  onChange,
  onBlur,
  language = 'json',
  readOnly = false,
  suggestions = [],
  invalid = false,
  autoFocus = false,
}: Omit<CodeEditorProps, 'className'>) {
  const parent = useRef<HTMLDivElement>(null)
  const view = useRef<EditorView>(null)
  const currentValue = useEffectEvent(() => value)
  const currentSuggestions = useEffectEvent(() => suggestions)
  const changed = useEffectEvent((text: string) => onChange?.(text))
  const blurred = useEffectEvent(() => onBlur?.())

  useEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentValue(),
      extensions: [
        minimalSetup,
        LANGUAGES[language](() => currentSuggestions()),
        bracketMatching(),
        indentOnInput(),
        appearance,
        EditorState.readOnly.of(readOnly || !!parent.current?.closest('fieldset:disabled')),
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.domEventObservers({ blur: () => blurred() }),
        EditorView.updateListener.of((update) => {
          const byUser = !update.transactions.some((transaction) => transaction.annotation(fromProps))
          if (update.docChanged && byUser) changed(update.state.doc.toString())
        }),
      ],
    })
    view.current = editor
    return () => editor.destroy()
  }, [label, language, readOnly])

  useEffect(() => {
    const editor = view.current
    if (!editor || editor.state.doc.toString() === value) return
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: value },
      annotations: fromProps.of(true),
    })
  }, [value])

  useEffect(() => view.current?.contentDOM.setAttribute('aria-invalid', String(invalid)), [invalid, label])
  useEffect(() => {
    if (autoFocus) view.current?.focus()
  }, [autoFocus])

  return <div ref={parent} className="flex min-h-0 flex-1 flex-col" />
}

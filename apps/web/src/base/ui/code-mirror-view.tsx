import { javascript } from '@codemirror/lang-javascript'
import { json } from '@codemirror/lang-json'
import { PostgreSQL, sql } from '@codemirror/lang-sql'
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language'
import { EditorState, type Extension } from '@codemirror/state'
import { EditorView, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { minimalSetup } from 'codemirror'
import { useEffect, useRef } from 'react'
import { celLanguage } from './cel-language.ts'
import type { CodeEditorProps, Suggestion } from './code-editor.tsx'
import { useCodeMirror } from './use-code-mirror.ts'

const LANGUAGES: Record<NonNullable<CodeEditorProps['language']>, (names: () => Suggestion[]) => Extension> = {
  cel: celLanguage,
  json,
  typescript: () => [javascript({ typescript: true }), lineNumbers()],
  sql: () => [sql({ dialect: PostgreSQL }), lineNumbers()],
}

const appearance = [
  EditorView.lineWrapping,
  EditorView.theme({
    '&.cm-editor': { flex: '1', minHeight: '0' },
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
  const latest = useRef({ suggestions, onBlur })
  useEffect(() => {
    latest.current = { suggestions, onBlur }
  })
  const { parent, view } = useCodeMirror({
    value,
    onChange,
    setup: `${label} ${language} ${readOnly}`,
    extensions: (element) => [
      minimalSetup,
      LANGUAGES[language](() => latest.current.suggestions),
      bracketMatching(),
      indentOnInput(),
      appearance,
      EditorState.readOnly.of(readOnly || !!element.closest('fieldset:disabled')),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.domEventObservers({ blur: () => latest.current.onBlur?.() }),
    ],
  })

  useEffect(() => view.current?.contentDOM.setAttribute('aria-invalid', String(invalid)), [view, invalid, label])
  useEffect(() => {
    if (autoFocus) view.current?.focus()
  }, [view, autoFocus])

  return <div ref={parent} className="flex min-h-0 flex-1 flex-col" />
}

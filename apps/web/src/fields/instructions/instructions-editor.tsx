import { writeJson } from '@baton/spec'
import { history, historyKeymap, standardKeymap } from '@codemirror/commands'
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { Compartment, EditorState } from '@codemirror/state'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { use, useEffectEvent, useLayoutEffect } from 'react'
import { cn } from '../../base/ui/cn.ts'
import { useCodeMirror } from '../../base/ui/use-code-mirror.ts'
import { redoEdit, undoEdit, useIsReadOnly } from '../../editor/document/document-store.ts'
import { FlowContext } from '../steps/flow.ts'
import { knownMentions, mentionChips } from './mention-chips.ts'
import type { Mention } from './mentions-of.ts'

const PLACEHOLDER = 'What it does, what it knows, and how it should answer'

const appearance = [
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
  EditorView.theme({
    '&.cm-editor': { flex: '1', minHeight: '0' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { flex: '1', overflow: 'auto', fontFamily: 'inherit', lineHeight: '1.65' },
    '.cm-content': { padding: '8px 0', caretColor: 'var(--color-fg)' },
    '.cm-line': { padding: '0 10px', unicodeBidi: 'plaintext' },
    '.cm-placeholder': { color: 'var(--color-subtle)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.heading, tags.strong], fontWeight: '600' },
      { tag: tags.emphasis, fontStyle: 'italic' },
      { tag: tags.strikethrough, textDecoration: 'line-through' },
      { tag: tags.monospace, fontFamily: 'var(--font-mono)', fontSize: '0.92em' },
      { tag: tags.url, color: 'var(--color-accent)' },
      { tag: [tags.processingInstruction, tags.quote, tags.contentSeparator], color: 'var(--color-muted)' },
    ]),
  ),
]

function handled(action: () => void) {
  return () => {
    action()
    return true
  }
}

const documentUndo = keymap.of([
  { key: 'Mod-z', run: handled(undoEdit), shift: handled(redoEdit) },
  { key: 'Mod-y', run: handled(redoEdit) },
])

const changing = new Compartment()

export interface InstructionsEditorProps {
  label: string
  value: string
  onChange(value: string): void
  mentions: Mention[]
  /** Shown while it is empty. */
  example?: string
  invalid: boolean
  /** The ids of its messages and hints. */
  describedBy?: string
  /** It grows with its text between a `min-h-*` and a `max-h-*`. */
  className?: string
}

/** Markdown with mentions. Tab is not bound, so it leaves the editor. */
export function InstructionsEditor(props: InstructionsEditorProps) {
  const { label, value, onChange, mentions, invalid, describedBy = '', className } = props
  const isReadOnly = useIsReadOnly()
  // What is typed in a dialog's step is not in the document yet.
  const hasOwnUndo = use(FlowContext) !== undefined
  const { parent, view } = useCodeMirror({
    value,
    onChange,
    setup: String(isReadOnly),
    extensions: () => [
      markdownLanguage,
      appearance,
      mentionChips,
      placeholder(props.example ?? PLACEHOLDER),
      hasOwnUndo ? [history(), keymap.of(historyKeymap)] : isReadOnly ? [] : documentUndo,
      keymap.of([...markdownKeymap, ...standardKeymap]),
      EditorState.readOnly.of(isReadOnly),
      changing.of([]),
    ],
  })

  const configure = useEffectEvent(() => {
    const attributes = { 'aria-label': label, 'aria-invalid': String(invalid), 'aria-describedby': describedBy }
    const extensions = [
      knownMentions.of(mentions),
      EditorView.contentAttributes.of({ ...attributes, spellcheck: 'true', tabindex: '0' }),
    ]
    view.current?.dispatch({ effects: changing.reconfigure(extensions) })
  })
  useLayoutEffect(() => configure(), [writeJson(mentions), label, invalid, describedBy, isReadOnly])

  return (
    <div
      ref={parent}
      className={cn(
        'flex min-w-0 flex-col overflow-hidden rounded-lg border border-line-strong focus-within:border-accent focus-within:outline-2 focus-within:outline-accent/25',
        isReadOnly ? 'bg-sunken' : 'bg-surface',
        invalid && 'border-danger focus-within:border-danger focus-within:outline-danger/25',
        className,
      )}
    />
  )
}

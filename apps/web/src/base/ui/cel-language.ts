import { autocompletion, type CompletionContext, closeCompletion } from '@codemirror/autocomplete'
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { syntaxTree } from '@codemirror/language'
import { EditorView, ViewPlugin } from '@codemirror/view'
import type { Suggestion } from './code-editor.tsx'

const calls = (names: string[]) => names.map((name) => ({ label: `${name}(`, boost: -1 }))
const FUNCTIONS = calls(['size', 'has', 'string', 'double', 'int'])
const METHODS = calls(['contains', 'startsWith', 'endsWith', 'lowerAscii', 'trim', 'exists'])

function complete(context: CompletionContext, names: Suggestion[]) {
  if (syntaxTree(context.state).resolveInner(context.pos, -1).name === 'String') return null
  const word = context.matchBefore(/[a-z][\w.]*/i)
  if (!word) return context.explicit ? { from: context.pos, options: [...names, ...FUNCTIONS] } : null
  const isPastName = word.text.split('.').length > 2
  if (isPastName) return { from: word.from + word.text.lastIndexOf('.') + 1, options: METHODS }
  return { from: word.from, options: [...names, ...FUNCTIONS] }
}

/** A dialog listens for Escape on the document, and would close together with the list. */
const escapeClosesOnlyTheList = ViewPlugin.define((view) => {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && closeCompletion(view)) event.stopPropagation()
  }
  addEventListener('keydown', onKeyDown, true)
  return { destroy: () => removeEventListener('keydown', onKeyDown, true) }
})

const appearance = EditorView.theme({
  '.cm-scroller .cm-content': { padding: '6px 0' },
  '.cm-tooltip.cm-tooltip-autocomplete': {
    overflow: 'hidden',
    border: '1px solid var(--color-line-strong)',
    borderRadius: '6px',
    background: 'var(--color-raised)',
    boxShadow: 'var(--shadow-popover)',
    '& > ul': { fontFamily: 'inherit', '& > li': { padding: '4px 8px' } },
    '& > ul > li[aria-selected]': { background: 'var(--color-accent-soft)', color: 'var(--color-fg)' },
  },
  '.cm-completionDetail': { color: 'var(--color-muted)', fontFamily: 'var(--font-sans)', fontStyle: 'normal' },
  '.cm-completionMatchedText': { textDecoration: 'none', color: 'var(--color-accent)' },
})

/** CEL reads like a JavaScript expression, so that grammar colours it. */
export const celLanguage = (names: () => Suggestion[]) => [
  javascriptLanguage,
  autocompletion({ icons: false, override: [(context) => complete(context, names())] }),
  escapeClosesOnlyTheList,
  appearance,
]

import { autocompletion, type CompletionSource, closeCompletion } from '@codemirror/autocomplete'
import { EditorView, ViewPlugin } from '@codemirror/view'

/** A dialog listens for Escape on the document, and would close together with the list. */
const escapeClosesOnlyTheList = ViewPlugin.define((view) => {
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && closeCompletion(view)) event.stopPropagation()
  }
  addEventListener('keydown', onKeyDown, true)
  return { destroy: () => removeEventListener('keydown', onKeyDown, true) }
})

const appearance = EditorView.theme({
  '.cm-tooltip.cm-tooltip-autocomplete': {
    overflow: 'hidden',
    border: '1px solid var(--color-line-strong)',
    borderRadius: '6px',
    background: 'var(--color-raised)',
    boxShadow: 'var(--shadow-popover)',
    '& > ul': { fontFamily: 'var(--font-sans)', fontSize: 'var(--text-base)', '& > li': { padding: '4px 8px' } },
    '& > ul > li[aria-selected]': { background: 'var(--color-accent-soft)', color: 'var(--color-fg)' },
  },
  '.cm-completionDetail': {
    color: 'var(--color-muted)',
    fontFamily: 'var(--font-sans)',
    fontStyle: 'normal',
    marginLeft: '8px',
  },
  '.cm-completionMatchedText': { textDecoration: 'none', color: 'var(--color-accent)' },
})

export const completionList = (source: CompletionSource) => [
  autocompletion({ icons: false, override: [source] }),
  escapeClosesOnlyTheList,
  appearance,
]

import type { CompletionContext } from '@codemirror/autocomplete'
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { syntaxTree } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { completionList } from './code-completion.ts'
import type { Suggestion } from './code-editor.tsx'

const calls = (names: string[]) => names.map((name) => ({ label: `${name}(`, boost: -1 }))
const FUNCTIONS = calls(['size', 'has', 'string', 'double', 'int'])
const METHODS = calls(['contains', 'startsWith', 'endsWith', 'lowerAscii', 'trim', 'exists'])

function complete(context: CompletionContext, names: Suggestion[]) {
  if (syntaxTree(context.state).resolveInner(context.pos, -1).name === 'String') return null
  const word = context.matchBefore(/[a-z][\w.]*/i)
  if (!word) return context.explicit ? { from: context.pos, options: [...names, ...FUNCTIONS] } : null
  const isPastName = word.text.split('.').length > 2 && !names.some(({ label }) => label.startsWith(word.text))
  if (isPastName) return { from: word.from + word.text.lastIndexOf('.') + 1, options: METHODS }
  return { from: word.from, options: [...names, ...FUNCTIONS] }
}

/** CEL reads like a JavaScript expression, so that grammar colours it. */
export const celLanguage = (names: () => Suggestion[]) => [
  javascriptLanguage,
  completionList((context) => complete(context, names())),
  EditorView.theme({ '.cm-scroller .cm-content': { padding: '6px 0' } }),
]

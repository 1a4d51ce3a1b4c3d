import { PLACEHOLDER } from '@baton/spec'
import type { CompletionContext, CompletionResult } from '@codemirror/autocomplete'
import { type EditorState, Facet, type Range } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view'
import { completionList } from '../../base/ui/code-completion.ts'
import { matchesQuery } from '../../base/ui/matches-query.ts'
import type { Mention } from './mentions-of.ts'

/** What the text can mention. */
export const knownMentions = Facet.define<Mention[], Mention[]>({ combine: (lists) => lists.flat() })

const SCOPES = ['tools', 'vars', 'params']

class Chip extends WidgetType {
  constructor(readonly mention: Mention) {
    super()
  }

  override eq({ mention }: Chip): boolean {
    return mention.reference === this.mention.reference && mention.label === this.mention.label
  }

  toDOM(): HTMLElement {
    const { label, reference, kind } = this.mention
    const tone = kind === 'tool' ? 'bg-accent-soft text-accent' : 'bg-trigger-soft text-trigger'
    return Object.assign(document.createElement('span'), {
      className: `inline-block max-w-full rounded-md px-1 font-medium leading-snug ${tone}`,
      textContent: label,
      title: `{{ ${reference} }}`,
      spellcheck: false,
    })
  }

  override ignoreEvent(): boolean {
    return false
  }
}

// It stays text, so that a slip can be mended where it is.
const UNKNOWN = Decoration.mark({
  class: 'rounded-md bg-danger-soft text-danger underline decoration-wavy underline-offset-3',
  attributes: { title: 'Nothing has this name.', spellcheck: 'false', 'data-unknown': '' },
})

function mentionFor(reference: string, known: Mention[]): Mention | undefined {
  const exact = known.find((mention) => mention.reference === reference)
  const holder = exact ?? known.find((mention) => mention.hasFields && reference.startsWith(`${mention.reference}.`))
  return holder && { ...holder, reference, label: holder.label + reference.slice(holder.reference.length) }
}

function decorate(state: EditorState): DecorationSet {
  const ranges = [...state.doc.toString().matchAll(PLACEHOLDER)].flatMap((match): Range<Decoration>[] => {
    const [written, scope = '', dotted] = match
    const mention = mentionFor(scope + dotted, state.facet(knownMentions))
    if (!mention && (!dotted || !SCOPES.includes(scope))) return []
    const decoration = mention ? Decoration.replace({ widget: new Chip(mention) }) : UNKNOWN
    return [decoration.range(match.index, match.index + written.length)]
  })
  return Decoration.set(ranges)
}

/** An `@` inside a word belongs to an address. */
const BEGUN = /(?:(?<![\w.])@|\{\{ *)[\p{L}\p{N}_.-]*$/u

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos)
  const begun = BEGUN.exec(state.sliceDoc(line.from, pos))?.[0] ?? ''
  if (!begun && !explicit) return null
  const rest = begun.startsWith('{') ? /^[\w.-]* *\}\}/.exec(state.sliceDoc(pos, line.to))?.[0] : undefined
  const query = begun.replace(/^[@{ ]+/, '')
  const options = state
    .facet(knownMentions)
    // Nearly every query of a letter or two is part of a scope's name.
    .filter(
      ({ label, reference }) =>
        reference.startsWith(query) || matchesQuery(`${label} ${reference.replace(/^\w+\./, '')}`, query),
    )
    .map(({ label, reference, kind }) => ({
      label: label.replace(/^@/, ''),
      detail: kind,
      apply: `{{ ${reference} }}`,
    }))
  return { from: pos - begun.length, to: pos + (rest?.length ?? 0), options, filter: false }
}

const chips = Facet.define<DecorationSet, DecorationSet>({ combine: ([set]) => set ?? Decoration.none })

/** Shows placeholders as chips that the caret steps over, and completes them after `@` or `{{`. */
export const mentionChips = [
  chips.compute(['doc', knownMentions], decorate),
  EditorView.decorations.compute([chips], (state) => state.facet(chips)),
  EditorView.atomicRanges.of(({ state }) =>
    state.facet(chips).update({ filter: (_from, _to, each) => each !== UNKNOWN }),
  ),
  completionList(complete),
]

import { Button } from '../../base/ui/button.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { FieldLink } from '../../editor/problems/field-link.tsx'
import { placeInWords } from '../../editor/problems/problem-in-words.ts'
import { discardUnfinished, type UnfinishedEdit } from '../../editor/unfinished/unfinished-edits.ts'

export function UnfinishedList({ edits, onLeave }: { edits: UnfinishedEdit[]; onLeave(): void }) {
  return (
    <div className="flex flex-col gap-3">
      <p className="text-muted text-sm">All else is saved. This browser keeps these until they are valid.</p>
      <ul className="flex flex-col gap-3">
        {edits.map((edit) => (
          <li key={`${edit.path} ${edit.label}`} className="flex items-start gap-2">
            <div className="wrap-anywhere min-w-0 flex-1">
              <p className="font-medium">{placeInWords(getDocument(), edit.path)}</p>
              <p className="text-muted text-sm">{edit.typed.error}</p>
            </div>
            <Button asChild size="sm">
              <FieldLink path={edit.path} onFollow={onLeave}>
                Show
              </FieldLink>
            </Button>
            <Button size="sm" variant="ghost" onClick={() => discardUnfinished(edit)}>
              Discard
            </Button>
          </li>
        ))}
      </ul>
    </div>
  )
}

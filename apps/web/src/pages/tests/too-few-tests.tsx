import { Link } from '@tanstack/react-router'
import { ListChecks } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useImportCases } from './use-import-cases.tsx'

/** In place of a form that needs more tests, the quick ways to get many. */
export function TooFewTests({ title, description }: { title: string; description: string }) {
  const name = useDocument((project) => project.name)
  const importing = useImportCases()
  return (
    <div {...importing.dropHandlers}>
      <EmptyState
        icon={<ListChecks />}
        title={title}
        description={description}
        action={
          <>
            <Button variant="primary" onClick={importing.open}>
              Import Cases
            </Button>
            <Button asChild>
              <Link to="/projects/$name/conversations" params={{ name }}>
                Pick conversations
              </Link>
            </Button>
          </>
        }
      />
      {importing.dialog}
    </div>
  )
}

import { Link } from '@tanstack/react-router'
import { ListChecks } from 'lucide-react'
import { useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { ImportCasesDialog } from './import-cases-dialog.tsx'

/** In place of a form that needs more tests, the quick ways to get many. */
export function TooFewTests({ title, description }: { title: string; description: string }) {
  const name = useDocument((project) => project.name)
  const [isImporting, setImporting] = useState(false)
  return (
    <>
      <EmptyState
        icon={<ListChecks />}
        title={title}
        description={description}
        action={
          <>
            <Button variant="primary" onClick={() => setImporting(true)}>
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
      {isImporting && <ImportCasesDialog onClose={() => setImporting(false)} />}
    </>
  )
}

import { Link } from '@tanstack/react-router'
import { Compass } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { Page } from './page.tsx'

export function NotFound({ what, title, description }: { what: string; title: string; description: string }) {
  return (
    <Page title={`${what} not found`}>
      <h1 className="sr-only">{what} not found</h1>
      <EmptyState
        icon={<Compass />}
        title={title}
        description={description}
        action={
          <Button asChild variant="primary">
            <Link to="/">Go to projects</Link>
          </Button>
        }
        className="py-32"
      />
    </Page>
  )
}

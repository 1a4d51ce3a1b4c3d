import { Link } from '@tanstack/react-router'
import { Compass } from 'lucide-react'
import { Button } from '../base/ui/button.tsx'
import { EmptyState } from '../base/ui/empty-state.tsx'
import { Page } from './frame/page.tsx'

export function NotFoundPage() {
  return (
    <Page title="Page not found">
      <h1 className="sr-only">Page not found</h1>
      <EmptyState
        icon={<Compass />}
        title="There is no page at this address"
        description="The link may be mistyped or out of date."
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

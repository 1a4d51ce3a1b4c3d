import { Link } from '@tanstack/react-router'
import { Sparkles } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'

export function ImproveLink() {
  return (
    <Button asChild>
      <Link to="/projects/$name/tests/improve" params={{ name: useDocument((project) => project.name) }}>
        <Sparkles aria-hidden />
        Improve
      </Link>
    </Button>
  )
}

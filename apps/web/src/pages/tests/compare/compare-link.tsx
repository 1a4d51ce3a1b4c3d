import { Link } from '@tanstack/react-router'
import { Columns2 } from 'lucide-react'
import { Button } from '../../../base/ui/button.tsx'

export function CompareLink() {
  return (
    <Button asChild>
      <Link from="/projects/$name/tests" to="/projects/$name/tests/compare">
        <Columns2 /> Compare
      </Link>
    </Button>
  )
}

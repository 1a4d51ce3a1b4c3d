import { CircleAlert } from 'lucide-react'
import { Button } from './button.tsx'
import { EmptyState } from './empty-state.tsx'

interface ErrorStateProps {
  title: string
  message: string
  onRetry?: () => void
  className?: string
}

export function ErrorState({ title, message, onRetry, className }: ErrorStateProps) {
  return (
    <EmptyState
      icon={<CircleAlert className="text-danger" />}
      title={title}
      description={<span role="alert">{message}</span>}
      action={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      className={className}
    />
  )
}

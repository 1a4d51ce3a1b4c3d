import { Spinner } from '../../../base/ui/spinner.tsx'

export function Loading({ label }: { label: string }) {
  return (
    <div className="grid h-full place-items-center text-muted">
      <Spinner label={label} />
    </div>
  )
}

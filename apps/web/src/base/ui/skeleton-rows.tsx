/** Holds the place of a list that is still loading. */
export function SkeletonRows({ label }: { label: string }) {
  return (
    <div role="status" aria-label={label} className="divide-y motion-safe:animate-pulse">
      {['w-36', 'w-24'].map((width) => (
        <div key={width} className="flex h-15 items-center gap-3 px-4">
          <div className="size-8 rounded-lg bg-hover" />
          <div className="space-y-2">
            <div className={`h-2.5 rounded-full bg-active ${width}`} />
            <div className="h-2 w-64 rounded-full bg-hover" />
          </div>
        </div>
      ))}
    </div>
  )
}

import { Card } from '../../base/ui/card.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { useTheme } from '../../base/ui/use-theme.ts'
import { THEME_CHOICES } from '../frame/theme-choices.tsx'

export function AppearanceSection() {
  const { choice, choose } = useTheme()
  return (
    <section aria-labelledby="appearance" className="flex flex-col gap-3">
      <h2 id="appearance" className="font-semibold text-lg">
        Appearance
      </h2>
      <Card className="flex min-h-15 items-center gap-3 py-2.5 ps-4 pe-3">
        <div className="flex-1">
          <p className="font-semibold">Theme</p>
          <p className="text-muted text-sm">It applies to this browser only.</p>
        </div>
        <SegmentedControl label="Theme" options={THEME_CHOICES} value={choice} onChange={choose} />
      </Card>
    </section>
  )
}

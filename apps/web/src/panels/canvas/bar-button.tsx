import { Button, type ButtonProps } from '../../base/ui/button.tsx'
import { Tooltip } from '../../base/ui/tooltip.tsx'

export function BarButton({ hint, shortcut, ...props }: ButtonProps & { hint: string; shortcut?: string }) {
  return (
    <Tooltip content={hint} shortcut={shortcut}>
      <Button variant="ghost" className="h-7 px-2" {...props} />
    </Tooltip>
  )
}

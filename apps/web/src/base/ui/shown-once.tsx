import { Button } from './button.tsx'
import { Callout } from './callout.tsx'
import { CopyButton } from './copy-button.tsx'
import { DialogBody, DialogFooter } from './dialog.tsx'
import { Field } from './field.tsx'
import { Input } from './input.tsx'

interface ShownOnceProps {
  label: string
  value: string
  hint: string
  onClose(): void
}

/** A dialog's content for a link or a key that cannot be read again. */
export function ShownOnce({ label, value, hint, onClose }: ShownOnceProps) {
  return (
    <>
      <DialogBody>
        <Callout tone="warning">Copy it now: it is shown only once.</Callout>
        <Field label={label} hint={hint}>
          <div className="flex gap-1">
            <Input
              autoFocus
              readOnly
              className="font-mono text-xs"
              value={value}
              onFocus={({ target }) => target.select()}
            />
            <CopyButton size="md" text={value} />
          </div>
        </Field>
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogFooter>
    </>
  )
}

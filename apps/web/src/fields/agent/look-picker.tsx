import { AGENT_COLORS, AGENT_ICONS, nameInWords } from '@baton/spec'
import { Check } from 'lucide-react'
import { RadioGroup } from 'radix-ui'
import { AGENT_ICON_PICTURES, Avatar, lookColor } from '../../base/look/avatar.tsx'
import { type Look, lookOf } from '../../base/look/look-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { at, type Binding, ownerAt, setAt, typeValue } from '../form/binding.ts'

const LABEL = 'Icon and colour'

/** Chooses how an agent or a definition looks. What is not chosen follows from its role. */
export function LookPicker({ owner }: { owner: Binding<Partial<Look>> }) {
  const look = lookOf(owner.form.project, ownerAt(owner))
  const [icon, color] = [at(owner, 'icon'), at(owner, 'color')]
  const reset = () =>
    owner.form.edit(`Reset ${LABEL}`, (draft) => {
      for (const { path, anchor } of [icon, color]) setAt(draft, path, undefined, anchor)
    })

  return (
    <Popover
      modal
      label={LABEL}
      align="end"
      className="flex flex-col gap-3"
      trigger={
        <IconButton label={LABEL} size="md" className="shrink-0">
          <Avatar {...look} className="size-8" />
        </IconButton>
      }
    >
      <RadioGroup.Root
        aria-label="Colour"
        className="grid grid-cols-8 justify-items-center"
        value={look.color}
        onValueChange={(chosen) => typeValue(color, 'Colour', chosen as Look['color'])}
      >
        {AGENT_COLORS.map((each) => (
          <RadioGroup.Item
            key={each}
            value={each}
            aria-label={nameInWords(each)}
            style={{ background: lookColor(each) }}
            className="grid size-6 place-items-center rounded-full text-on-accent"
          >
            <RadioGroup.Indicator>
              <Check aria-hidden className="size-3.5" />
            </RadioGroup.Indicator>
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <RadioGroup.Root
        aria-label="Icon"
        className="grid grid-cols-8 justify-items-center gap-y-1 border-t pt-3"
        value={look.icon}
        onValueChange={(chosen) => typeValue(icon, 'Icon', chosen as Look['icon'])}
      >
        {AGENT_ICONS.map((each) => {
          const Picture = AGENT_ICON_PICTURES[each]
          return (
            <RadioGroup.Item
              key={each}
              value={each}
              aria-label={nameInWords(each)}
              className="grid size-7 place-items-center rounded-lg text-muted hover:bg-hover"
            >
              {each === look.icon ? <Avatar {...look} /> : <Picture aria-hidden className="size-4" />}
            </RadioGroup.Item>
          )
        })}
      </RadioGroup.Root>
      {(icon.value || color.value) && (
        <Button variant="link" size="sm" className="self-start" onClick={reset}>
          Choose automatically
        </Button>
      )}
    </Popover>
  )
}

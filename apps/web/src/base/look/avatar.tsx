import type { AgentColor, AgentIcon } from '@baton/spec'
import {
  BadgeCheck,
  BookOpen,
  Bot,
  Briefcase,
  Calendar,
  ChartColumn,
  Code,
  Database,
  Headset,
  Languages,
  ListOrdered,
  type LucideIcon,
  Mail,
  Megaphone,
  PenLine,
  Receipt,
  Scale,
  Search,
  Shield,
  ShoppingCart,
  Split,
  Truck,
  Undo2,
  User,
  Wrench,
} from 'lucide-react'
import { cn } from '../ui/cn.ts'
import type { Look } from './look-of.ts'

export const AGENT_ICON_PICTURES: Record<AgentIcon, LucideIcon> = {
  bot: Bot,
  headset: Headset,
  undo: Undo2,
  truck: Truck,
  receipt: Receipt,
  cart: ShoppingCart,
  user: User,
  route: Split,
  search: Search,
  book: BookOpen,
  pen: PenLine,
  check: BadgeCheck,
  chart: ChartColumn,
  database: Database,
  code: Code,
  wrench: Wrench,
  shield: Shield,
  scale: Scale,
  languages: Languages,
  mail: Mail,
  calendar: Calendar,
  megaphone: Megaphone,
  briefcase: Briefcase,
  list: ListOrdered,
}

export const lookColor = (color: AgentColor): string => `var(--color-look-${color})`

const SIZES = { sm: 'size-4.5 rounded-[5px] [&_svg]:size-3', md: 'size-7 rounded-lg [&_svg]:size-4' }

/** An agent's icon on its colour. It always stands beside the agent's title, so it has no label of its own. */
export function Avatar({
  icon,
  color,
  size = 'md',
  className,
}: Look & { size?: keyof typeof SIZES; className?: string }) {
  const Picture = AGENT_ICON_PICTURES[icon]
  return (
    <span
      aria-hidden
      style={{ background: lookColor(color) }}
      className={cn('grid shrink-0 place-items-center text-on-accent', SIZES[size], className)}
    >
      <Picture />
    </span>
  )
}

import {
  nameInWords,
  queueNameOf,
  type ResourceSection,
  SLACK_MODES,
  TELEGRAM_MODES,
  type Tool,
  type ToolOfKind,
  type Trigger,
  type TriggerOfKind,
} from '@baton/spec'
import {
  BookOpen,
  BookUser,
  Bot,
  CalendarClock,
  Cloud,
  Code,
  Forward,
  Globe,
  Hash,
  Headset,
  ListEnd,
  type LucideIcon,
  Mail,
  MessageCircle,
  MessageSquare,
  MessagesSquare,
  Plug,
  Send,
  Server,
  ShieldCheck,
  SquareFunction,
  Variable,
  Waypoints,
  Webhook,
} from 'lucide-react'
import { countOf } from '../base/format/count-of.ts'
import { repeatInWords } from './schedule/repeat-in-words.ts'

// How each kind looks on a card or in a list. This is apart from the views, so that the canvas opens without any form.

interface ToolFace<T> {
  icon: LucideIcon
  /** What it calls, in a few words. */
  subject(tool: T): string
}

interface TriggerFace<T> {
  label: string
  icon: LucideIcon
  /** What its card says in place of a path. */
  subject?(trigger: T): string | undefined
  /** Shortens what `triggerSource` gives, for a list of runs. */
  shortSource?(source: string): string
}

const lastSegment = (address: string) => address.replace(/^[^/]*[.:].*\//, '')

export const TOOL_FACES: { [K in Tool['kind']]: ToolFace<ToolOfKind<K>> } = {
  agent: { icon: Bot, subject: (tool) => tool.agent },
  handoff: { icon: Forward, subject: (tool) => `Hands off to ${tool.agent}` },
  escalate: { icon: Headset, subject: () => 'Asks for a person' },
  a2a: { icon: Globe, subject: (tool) => tool.url },
  connection: { icon: Plug, subject: (tool) => `${tool.connection} · ${tool.operation}` },
  function: { icon: SquareFunction, subject: (tool) => tool.function },
  mcp: {
    icon: Server,
    subject: ({ server, url, include }) =>
      `${include ? countOf(Object.keys(include).length, 'tool') : 'All tools'} of ${server ?? url ?? 'no server'}`,
  },
  knowledge: { icon: BookOpen, subject: (tool) => tool.knowledge },
  email: { icon: Mail, subject: ({ smtp }) => `Email from ${smtp?.from ?? 'no account'}` },
  custom: { icon: Code, subject: () => 'Custom code' },
  remember: { icon: BookUser, subject: () => 'Remembers the customer' },
  variables: { icon: Variable, subject: (tool) => `Saves ${tool.variables.join(', ')}` },
}

export const TRIGGER_FACES: { [K in Trigger['kind']]: TriggerFace<TriggerOfKind<K>> } = {
  chat: { label: 'Agent Chat', icon: MessageSquare },
  slack: { label: 'Slack', icon: Hash, subject: ({ mode = 'socket' }) => SLACK_MODES[mode] },
  telegram: {
    label: 'Telegram',
    icon: Send,
    subject: ({ mode = 'polling' }) => TELEGRAM_MODES[mode],
    shortSource: lastSegment,
  },
  whatsapp: { label: 'WhatsApp Business', icon: MessageCircle, shortSource: lastSegment },
  googleChat: { label: 'Google Chat', icon: MessagesSquare, shortSource: lastSegment },
  email: {
    label: 'Email',
    icon: Mail,
    subject: ({ smtp }) => smtp?.from?.replace(/.*<|>/g, ''),
    shortSource: (source) => source.replace(/\/.*/, ''),
  },
  http: { label: 'HTTP Endpoint', icon: Webhook },
  schedule: { label: 'Schedule', icon: CalendarClock, subject: ({ cron }) => repeatInWords(cron) ?? cron },
  kafka: { label: 'Kafka', icon: Waypoints, subject: ({ topic }) => topic },
  sqs: { label: 'AWS SQS', icon: ListEnd, subject: queueNameOf, shortSource: lastSegment },
  salesforce: { label: 'Salesforce', icon: Cloud, subject: ({ channel }) => channel, shortSource: lastSegment },
}

/** `title` heads its section of the project tree. */
export const RESOURCE_FACES: Record<ResourceSection, { label: string; title: string; icon: LucideIcon }> = {
  variables: { label: 'Variable', title: 'Variables', icon: Variable },
  connections: { label: 'Connection', title: 'Connections', icon: Plug },
  functions: { label: 'Function', title: 'Functions', icon: SquareFunction },
  knowledge: { label: 'Knowledge Base', title: 'Knowledge', icon: BookOpen },
  guardrails: { label: 'Guardrail', title: 'Guardrails', icon: ShieldCheck },
}

export const toolFace = (tool: Tool) => TOOL_FACES[tool.kind] as ToolFace<Tool>

export const triggerFace = (trigger: Trigger) => TRIGGER_FACES[trigger.kind] as TriggerFace<Trigger>

/** A trigger's name in words, which for one that is named after its kind are the kind's own: "WhatsApp Business". */
export function triggerTitle(name: string, trigger: Trigger): string {
  const { label } = triggerFace(trigger)
  const plain = (text: string) => text.replace(/[\s_-]/g, '').toLowerCase()
  return [label, trigger.kind].map(plain).includes(plain(name)) ? label : nameInWords(name)
}

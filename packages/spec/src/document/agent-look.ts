export const AGENT_COLORS = ['indigo', 'orange', 'teal', 'green', 'pink', 'blue', 'purple', 'slate'] as const

export const AGENT_ICONS = [
  'bot',
  'headset',
  'undo',
  'truck',
  'receipt',
  'cart',
  'user',
  'route',
  'search',
  'book',
  'pen',
  'check',
  'chart',
  'database',
  'code',
  'wrench',
  'shield',
  'scale',
  'languages',
  'mail',
  'calendar',
  'megaphone',
  'briefcase',
  'list',
] as const

export type AgentColor = (typeof AGENT_COLORS)[number]
export type AgentIcon = (typeof AGENT_ICONS)[number]

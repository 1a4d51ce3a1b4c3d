export interface Schedule {
  cron: string
  timeZone?: string
}

export const timeZoneOf = ({ timeZone }: Pick<Schedule, 'timeZone'>): string => timeZone?.trim() || 'UTC'

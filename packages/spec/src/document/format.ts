export const FORMAT = 1

export const PRESET_NAMES = ['none', 'textbook'] as const;

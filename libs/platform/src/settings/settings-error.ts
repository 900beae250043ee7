/** A setting is missing or wrong, or what it points to does not answer. */
export class SettingsError extends Error {}

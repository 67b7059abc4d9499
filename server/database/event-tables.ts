export type EventTables = object;

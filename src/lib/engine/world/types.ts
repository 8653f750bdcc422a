// Types only: importing this file pulls in none of the schema's code.
export type * from './schema/action';
export type * from './schema/add-on';
export type * from './schema/audio';
export type * from './schema/behavior';
export type * from './schema/entry';
export type * from './schema/member';
export type * from './schema/presentation';
export type * from './schema/question';
export type * from './schema/rewrite';
export type * from './schema/script';
export type * from './schema/variable';
export type * from './schema/widget';
export type * from './schema/world';

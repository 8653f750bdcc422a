import type { PickedFile } from '../common/picked-file';

/** Where something from a SillyTavern data folder stands among the rest of it. Others are named by their `key`. */
export interface FolderLink {
  /** Its place in the folder, which is the same each time that the folder is imported. */
  key: string;
  /** A chat's card or group. */
  of?: string;
  /** The lorebooks that go with a card, a group or a chat. */
  books?: string[];
  /** A group's cards. */
  members?: string[];
  /** The persona that a chat is locked to. */
  persona?: string;
  /** A persona's. */
  picture?: PickedFile;
  tags?: string[];
  isFavourite?: boolean;
}

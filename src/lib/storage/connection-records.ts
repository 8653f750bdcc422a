/** Where a model is reached. The key is a separate record, so that no export can include it. */
export interface Connection {
  id: string;
  provider: string;
  name: string;
  url: string;
  model: string;
}

export interface KeyRecord {
  connectionId: string;
  key: string;
}

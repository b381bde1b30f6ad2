/** Documents by path. */
export type SampleRecords = Map<string, object>;

/** A file by its path from the project's root, gzipped and in base64: see `unpack`. */
declare module "packed:*" {
  const text: string;
  export default text;
}

/** A module with all that it imports, as the source of a worker. */
declare module "script:*" {
  const source: string;
  export default source;
}

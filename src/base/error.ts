/** Input that cannot be used. `key` names the level key at fault, and the message says why. */
export class LevelError extends Error {
  override readonly name = "LevelError";
  readonly key: string;

  constructor(key: string, message: string) {
    super(message);
    this.key = key;
  }
}

/** An error's message without the key that starts it, for text whose reader wrote no such key. */
export function reasonOf({ key, message }: LevelError): string {
  return message.startsWith(`${key}: `) ? message.slice(key.length + 2) : message;
}

/** What a function gives, or else the `LevelError` that it throws. */
export function orFault<Result>(read: () => Result): Result | LevelError {
  try {
    return read();
  } catch (error) {
    if (error instanceof LevelError) return error;
    throw error;
  }
}

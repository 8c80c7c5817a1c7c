/** The program's only way out. It takes and gives plain text and numbers. */
export type Host = (kind: string, text: string, json?: string, ...numbers: number[]) => string | undefined;

export interface Controls {
  run(program: () => Promise<unknown>): void;
  settle(id: number, json: string): void;
  fail(error: unknown): void;
}

/** Sets up `tools`, `files`, `console` and `progress`. Its source runs in the sandbox, so it can use nothing outside itself. */
export function installGlobals(host: Host, toolNames: string): Controls {
  const { parse, stringify } = JSON;
  const waiting = new Map<number, (json: string) => void>();
  const failures = new WeakMap<object, number>();
  let lastId = 0;
  /** The outermost loop over rows that the program is in. */
  let loop: { done: number; total: number } | undefined;

  const lineOf = (error: unknown): number => Number(/program:(\d+)/.exec(String(Object(error).stack))?.[1] ?? 0);

  function toJson(value: unknown): string {
    const json: string | undefined = stringify(value, (_key, each: unknown) => {
      if (each instanceof Map) return Object.fromEntries(each);
      if (each instanceof Set) return [...each];
      if (each instanceof Error) return { ...each, message: each.message };
      return typeof each === "bigint" ? String(each) : each;
    });
    return json ?? "";
  }

  function show(value: unknown): string {
    try {
      return typeof value === "object" && !(value instanceof Error) ? toJson(value) : String(value);
    } catch {
      return Object.prototype.toString.call(value);
    }
  }

  /** A loop over these that makes steps is the program's progress. A copy or a count of them is none. */
  function counted(rows: unknown): unknown {
    if (!Array.isArray(rows)) return rows;
    const iterator = (item: (index: number) => unknown): PropertyDescriptor => ({
      *value() {
        const own = { done: 0, total: rows.length };
        const idBefore = lastId;
        loop ??= own;
        try {
          for (; own.done < rows.length; own.done++) yield item(own.done);
          if (loop === own && lastId > idBefore) host("progress", "rows", "", own.done, own.total);
        } finally {
          if (loop === own) loop = undefined;
        }
      },
    });
    return Object.defineProperties(rows, {
      [Symbol.iterator]: iterator((index) => rows[index]),
      entries: iterator((index) => [index, rows[index]]),
    });
  }

  /** The error is made at the call, so that it has the caller's line. */
  function request(kind: string, name: string, json: string): { id: number; open(answer?: string): unknown } {
    const failure = new Error();
    const id = ++lastId;
    if (loop) host("progress", "rows", "", loop.done, loop.total);
    const atOnce = host(kind, name, json, id, lineOf(failure), loop ? loop.done + 1 : 0);
    return {
      id,
      open(answer = atOnce) {
        const { value, error } = parse(answer ?? "");
        if (!error) return value;
        failures.set(failure, id);
        throw Object.assign(failure, error);
      },
    };
  }

  async function step(name: string, input: unknown): Promise<unknown> {
    const { id, open } = request("step", name, toJson(input ?? {}));
    const value = open(await new Promise<string>((resolve) => waiting.set(id, resolve)));
    counted(Object(value).rows);
    return value;
  }

  const log = (...values: unknown[]): void => void host("log", values.map(show).join(" "));
  // A name that is no tool is sent too, since its refusal lists the right ones.
  const tools = new Proxy(Object.fromEntries(toolNames.split(" ").map((name) => [name, step.bind(null, name)])), {
    get: (known, name) =>
      typeof name === "symbol" || name in known || name === "then" || name === "toJSON"
        ? Reflect.get(known, name)
        : step.bind(null, name),
  });
  Object.assign(globalThis, {
    tools,
    files: {
      rows: (name: unknown) => counted(request("file", "rows", toJson([name])).open()),
      write: (name: unknown, contents: unknown) => request("file", "write", toJson([name, contents])).open(),
    },
    console: { log, info: log, warn: log, error: log, debug: log },
    progress: (done: unknown, total: unknown) => void host("progress", "items", "", Number(done), Number(total)),
  });

  const fail = (error: unknown): void =>
    void host("threw", show(error), "", failures.get(Object(error)) ?? 0, lineOf(error));
  return {
    run: (program) =>
      void program()
        .then((value) => host("returned", "", toJson(value)))
        .catch(fail),
    settle(id, json) {
      waiting.get(id)?.(json);
      waiting.delete(id);
    },
    fail,
  };
}

/** Remembers each answer for one run of our code, during which the page cannot change. */
export function perRun<Value, Key = void>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    const known = answers.get(key);
    if (known !== undefined || answers.has(key)) return known as Value;
    const answer = compute(key);
    if (answers.size === 0) queueMicrotask(() => answers.clear());
    answers.set(key, answer);
    return answer;
  };
}

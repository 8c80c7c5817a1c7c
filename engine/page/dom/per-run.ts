/** Remembers each answer for one run of our code, during which the page cannot change. */
export function perRun<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const answers = new Map<Key, Value>();
  return (key) => {
    if (answers.has(key)) return answers.get(key) as Value;
    const answer = compute(key);
    if (answers.size === 0) queueMicrotask(() => answers.clear());
    answers.set(key, answer);
    return answer;
  };
}

// No hook runs in a process that is killed. So a shell waits on a pipe from this one, and cleans up when the pipe closes.
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Runs `script` with `$TARGET` once this process has ended, however it did. Gives a way to call that off. */
function afterOurEnd(script: string, target: string): () => void {
  const shell = spawn("sh", ["-c", `read _ || { ${script}; }`], {
    // Not as an argument: tests look for processes that name their folder.
    env: { PATH: process.env.PATH, TARGET: target },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  (shell.stdin as Socket).unref();
  return () => void shell.stdin.end("\n");
}

/** For a child that was started `detached`, and so leads a group with all that it starts. */
export function tieToOurLife(child: ChildProcess | null): void {
  if (child?.pid) child.once("exit", afterOurEnd('kill -s KILL -- "-$TARGET"', String(child.pid)));
}

/** The pause lets those who write there be killed first. Gives a way to call it off. */
export function removeAfterOurEnd(folder: string): () => void {
  return afterOurEnd('sleep 1; rm -rf -- "$TARGET"', folder);
}

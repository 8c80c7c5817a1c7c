/** Whether the process that left its id in a file still runs. In a container, every run has the same id. */
export function isAnotherProcessRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

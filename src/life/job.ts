/** Long work that yields between its pieces, so that a page can run it in slices. */
export type Job<Result> = Generator<void, Result>;

/** Runs a job to its end, with no pause. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

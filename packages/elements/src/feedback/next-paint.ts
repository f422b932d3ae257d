const LONGEST_WAIT = 400;

/** Settles just after the next paint or, in a tab that is not painted, soon anyway. */
export function nextPaint(element: Element): Promise<void> {
  return new Promise((done) => {
    const observer = new IntersectionObserver(() => finish());
    function finish(): void {
      observer.disconnect();
      done();
    }
    observer.observe(element);
    setTimeout(finish, LONGEST_WAIT);
  });
}
